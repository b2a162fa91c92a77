/* The scanner for GCC's dumps of GIMPLE. A dump has no syntax of its own for names, which may be any
   C++ at all, but it keeps to one statement a line, so most tokens run to a line's end. Between the
   bodies is whatever the pass had to say. */

%option reentrant full 8bit never-interactive batch warn nodefault
%option noyywrap nounput noinput prefix="gimple_"

%{
#include <algorithm>
#include <cstring>
#include <new>

#include "gimple/builder.h"
#include "gimple/parser.h"
#include "gimple/statements.h"

// With no file to read and a rule for every byte, flex can fail only for lack of memory.
#define YY_FATAL_ERROR(message) throw std::bad_alloc()

#define text_of_match std::string_view(yytext, yyleng)
#define LINE(kind) BEGIN BODY; return Tok::kind

using Tok = graph::gimple::Parser::token;

// Of all the places and pads that a line starts with, and the blanks after them.
static std::size_t size_of_prefixes(std::string_view line) {
  std::size_t size = 0;
  while (const std::size_t more = graph::gimple::size_of_prefix(line.substr(size)))
    size = std::min(line.find_first_not_of(' ', size + more), line.size());
  return size;
}
%}

/* At the start of a line of a body; past its indentation; after "pred:" or "succ:"; in a switch; in an asm;
   after a fault. A rule that matches a whole line and gives some back must not get to match it again:
   that would take quadratic time. */
%x BODY STATEMENT EDGES SWITCH ASM SKIP

REST      [^\r\n]*
NUMBER    [0-9]{1,9}
LABEL     "<"[A-Za-z.0-9]+">"|[A-Za-z_$\x80-\xff][A-Za-z_$.0-9\x80-\xff]*
ANNOTATION    " ["[^\]\r\n]*"]"
HEADER    ";; Function "{REST}

/* -lineno puts [file:line:column] before a statement, or [0:0] for none; -eh puts its landing pad. */
PLACE     "["(([^\]\[\r\n]|"["[^\]\[\r\n]*"]")*":")?[0-9]+":"[0-9]+(" discrim "[0-9]+)?"] "
PAD       "["("LP"|"MNT")" "[0-9]+"] "

%%

{HEADER}                              return Tok::HEADER;
";; "{NUMBER}" succs {"[ 0-9]*"}"     return Tok::SUCCESSORS;
"{"                                   BEGIN BODY; return Tok::OPEN;
[ \t]+"{"                             return Tok::INDENTED_OPEN;
[^\r\n]+
[\r\n]+

<BODY>{
"}"                                   BEGIN INITIAL; return Tok::CLOSE;
{HEADER}                              BEGIN INITIAL; return Tok::HEADER;
";;"" "+"basic block "{NUMBER}{REST}  return Tok::BLOCK;
[ \t]*"<bb "{NUMBER}">"{REST}         return Tok::BLOCK;
";;"" "+("pred:"|"succ:"){REST}       {
                                        const char* const colon = std::strchr(yytext, ':');
                                        const bool is_successor = colon[-1] == 'c';
                                        yyless(colon + 1 - yytext);
                                        BEGIN EDGES;
                                        return is_successor ? Tok::SUCC : Tok::PRED;
                                      }
";;"{REST}
[\r\n]+
.                                     yyless(0); BEGIN STATEMENT;
}

<EDGES>{
" "+
[\r\n]+";;"" "{10}
";;"{REST}                            BEGIN BODY;
("ENTRY"|"EXIT"|{NUMBER})(" "{REST})? return Tok::EDGE;
.|\n                                  yyless(0); BEGIN BODY;
}

<STATEMENT>{
[ \t]+
({PLACE}|{PAD}){REST}                 {
                                        const auto size = size_of_prefixes(text_of_match);
                                        if (size == 0) { LINE(INVALID); }
                                        yyless(size);
                                      }
"if ("{REST}                          LINE(IF);
"else"                                LINE(ELSE);
"goto <bb "{NUMBER}">"{REST}          LINE(JUMP);
"goto "{REST}                         LINE(GOTO);
"switch ("{REST}                      {
                                        const char* const cases = std::strstr(yytext, ") <");
                                        if (cases == nullptr) { LINE(INVALID); }
                                        yyless(cases + 3 - yytext);
                                        BEGIN SWITCH;
                                        return Tok::SWITCH_HEAD;
                                      }
"return"([ ;]{REST})?                 LINE(RETURN);
({LABEL})({ANNOTATION})?":"({ANNOTATION})*    LINE(LABEL_LINE);
"# "[^ "\r\n]+" = PHI <"{REST}         LINE(PHI);
"# DEBUG"{REST}                       LINE(DEBUG);
"# "{REST}                            BEGIN BODY;
"__asm__"{REST}                       yyless(0); BEGIN ASM;
[^ \t\r\n]{REST}                      LINE(TEXT);
[\r\n]                                BEGIN BODY;
}

<SWITCH>{
{PLACE}|{ANNOTATION}|" "
"default:"                            return Tok::DEFAULT;
"case "[^:\r\n]+":"                   return Tok::CASE;
{LABEL}                               return Tok::LABEL_NAME;
","                                   return Tok::COMMA;
">"                                   LINE(SWITCH_END);
">"" "*[^ \r\n]|"case "[^:\r\n]+ |
[^\r\n]                               BEGIN SKIP; return Tok::INVALID;
[\r\n]                                LINE(INVALID);
}

<SKIP>{
[^\r\n]+|[\r\n]                       BEGIN BODY;
}

  /* The template is printed raw, line ends and all. */
<ASM>{
[\r\n]+
[^\r\n]+                              {
                                        if (!graph::gimple::ends_asm(text_of_match)) return Tok::ASM_LINE;
                                        LINE(ASM_END);
                                      }
}

%%

#include "support/scan_all.h"

std::vector<graph::Token> graph::gimple::scan(std::string_view text) { return scan_all(text); }
