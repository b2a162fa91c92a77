/* The scanner for Bril's text. No word is reserved: `const` and `from` are good names for
   variables, so repair.cpp picks out the keywords by where they stand. */

%option reentrant full 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="bril_"

%{
#include <new>

#include "bril/text/tokens.h"

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

using graph::bril::Tok;
%}

NAME      [_%a-zA-Z][_%.a-zA-Z0-9]*
DIGITS    [0-9]+
EXPONENT  [eE][-+]?{DIGITS}
DECIMAL   {DIGITS}"."[0-9]*|"."{DIGITS}
WIDE      [\xc2-\xf4][\x80-\xbf]{1,3}

%%

[ \t\f\r\n]+
\xef\xbb\xbf            /* a byte-order mark, where files were joined */
"#"[^\r\n]*

{NAME}                  return Tok::NAME;
"@"{NAME}               return Tok::FUNCTION;
"."{NAME}               return Tok::LABEL;

[-+]?{DIGITS}           return Tok::INTEGER;
[-+]?({DIGITS}{EXPONENT}|{DECIMAL}{EXPONENT}?)  return Tok::REAL;
'([^\r\n\x80-\xff]|{WIDE}|\\[0abtnvfr])'        return Tok::CHARACTER;
\"[^"\r\n]*\"           return Tok::PATH;

"="                     return Tok::EQUALS;
":"                     return Tok::COLON;
";"                     return Tok::SEMICOLON;
","                     return Tok::COMMA;
"("                     return Tok::OPEN_PAREN;
")"                     return Tok::CLOSE_PAREN;
"{"                     return Tok::OPEN_BRACE;
"}"                     return Tok::CLOSE_BRACE;
"<"                     return Tok::OPEN_ANGLE;
">"                     return Tok::CLOSE_ANGLE;

{WIDE}|.                return Tok::INVALID;

%%

#include "support/scan_all.h"

std::vector<graph::Token> graph::bril::scan(std::string_view text) { return scan_all(text); }
