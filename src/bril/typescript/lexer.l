/* The scanner for the subset of TypeScript that compiles to Bril. What lies outside the subset is
   still scanned whole, so that the error can name it. */

%option reentrant 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="typescript_"

%{
#include <new>

#include "bril/typescript/tokens.h"

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

using graph::bril::typescript::Tok;
%}

  /* JavaScript counts the no-break space and its kin as blanks, and other scripts as letters. */
BLANK     [ \t\f\v\r\n]|\xc2\xa0|\xe2\x80[\x80-\x8a\xaf]|\xe3\x80\x80|\xef\xbb\xbf
TAIL      [\x80-\xbf]
FOREIGN   [\xc3-\xdf]{TAIL}|\xe0[\xa0-\xbf]{TAIL}|\xe3[\x81-\xbf]{TAIL}|[\xe1\xe4-\xec]{TAIL}{2}|\xed[\x80-\x9f]{TAIL}
LETTER    [_$a-zA-Z]|{FOREIGN}
NAME      {LETTER}({LETTER}|[0-9])*
DIGITS    [0-9](_?[0-9])*
WHOLE     0|[1-9](_?[0-9])*
BASED     0[xX][0-9a-fA-F](_?[0-9a-fA-F])*|0[oO][0-7](_?[0-7])*|0[bB][01](_?[01])*
DECIMAL   ({WHOLE}("."{DIGITS}?)?|"."{DIGITS})([eE][-+]?{DIGITS})?

%%

({BLANK})+
("//"|"#!")[^\r\n]*
"/*"([^*]|"*"+[^*/])*"*"+"/"
"/*"([^*]|"*"+[^*/])*"*"*   return Tok::INVALID;

"let"|"const"|"var"     return Tok::DECLARE;
"function"              return Tok::FUNCTION;
"return"                return Tok::RETURN;
"if"                    return Tok::IF;
"else"                  return Tok::ELSE;
"for"                   return Tok::FOR;
"while"                 return Tok::WHILE;
"break"                 return Tok::BREAK;
"continue"              return Tok::CONTINUE;
"import"                return Tok::IMPORT;
"export"                return Tok::EXPORT;
"true"|"false"          return Tok::BOOLEAN;

"case"|"catch"|"class"|"default"|"delete"|"do"|"enum"|"finally"|"in"|"instanceof" |
"interface"|"new"|"null"|"switch"|"this"|"throw"|"try"|"typeof"|"undefined" |
"Infinity"|"NaN"        return Tok::UNSUPPORTED;

{NAME}                  return Tok::NAME;
({WHOLE}|{BASED})n      return Tok::BIGINT;
{DECIMAL}|{BASED}       return Tok::NUMBER;
[0-9][0-9a-zA-Z_.]*     return Tok::INVALID;
\"([^"\\\r\n]|\\.)*\"   |
'([^'\\\r\n]|\\.)*'     return Tok::STRING;
\"([^"\\\r\n]|\\.)*     |
'([^'\\\r\n]|\\.)*      return Tok::INVALID;

"="                     return Tok::EQUALS;
[-+*/]"="               return Tok::COMPOUND;
"++"|"--"               return Tok::STEP;
"||"                    return Tok::OR;
"&&"                    return Tok::AND;
[=!]"=""="?             return Tok::EQUALITY;
[<>]"="?                return Tok::ORDER;
"+"                     return Tok::PLUS;
"-"                     return Tok::MINUS;
[*/]                    return Tok::PRODUCT;
"!"                     return Tok::NOT;
"."                     return Tok::DOT;
","                     return Tok::COMMA;
":"                     return Tok::COLON;
";"                     return Tok::SEMICOLON;
"("                     return Tok::OPEN_PAREN;
")"                     return Tok::CLOSE_PAREN;
"{"                     return Tok::OPEN_BRACE;
"}"                     return Tok::CLOSE_BRACE;

("%"|"**"|"&"|"|"|"^"|"<<"|"??")"="?|"&&="|"||="|"=>"|"..."|[?~\[\]`@]  return Tok::UNSUPPORTED;
.                       return Tok::INVALID;

%%

#include "support/scan_all.h"

std::vector<graph::Token> graph::bril::typescript::scan(std::string_view text) {
  return scan_all(text);
}
