/* The grammar of the subset of TypeScript that compiles to Bril. Each symbol's value is a node of
   the Tree. prepare.cpp has already put in the semicolons that line ends stand for. */

%require "3.7"
%language "c++"
%skeleton "lalr1.cc"
%expect 0

%define api.namespace {graph::bril::typescript}
%define api.parser.class {Parser}
%define api.token.raw
%define api.value.type {NodeId}
%define api.location.type {graph::Span}
%define parse.error custom
%define parse.lac full
%locations

%param {TokenStream& tokens}
%parse-param {Tree& tree} {Diagnostics& diagnostics}

%code requires {
#include "bril/typescript/tree.h"
#include "support/tokens.h"
}

%code {
#define yylex(value, span, tokens) (tokens).next(*(span))

constexpr auto none = graph::no_id<graph::bril::typescript::NodeId>;
}

%token END 0 "the end of the file"
%token INVALID UNSUPPORTED STRING IMPORT  /* no rule takes these; imports are dropped beforehand */

%token NAME "a name" BIGINT NUMBER BOOLEAN DECLARE
%token FUNCTION "function" RETURN "return" IF "if" ELSE "else" FOR "for" WHILE "while"
%token BREAK "break" CONTINUE "continue" EXPORT "export"
%token EQUALS "=" COMPOUND STEP OR AND EQUALITY ORDER PLUS MINUS PRODUCT NOT
%token DOT "." COMMA "," COLON ":" SEMICOLON ";"
%token OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_BRACE "{" CLOSE_BRACE "}"
%token OPEN_TYPE "<" CLOSE_TYPE ">"  /* told from ORDER by the name before them */

%precedence NO_ELSE
%precedence "else"

%right "=" COMPOUND
%left OR
%left AND
%left EQUALITY
%left ORDER
%left PLUS MINUS
%left PRODUCT
%precedence NOT
%precedence STEP

%%

program: statements                           { tree.root = $1; } ;

statements
  : %empty                                    { $$ = tree.add(Kind::block, @$); }
  | statements statement                      { $$ = tree.append($1, $2); }
  ;

block: "{" statements "}"                     { $$ = $2; } ;

statement
  : block
  | ";"                                       { $$ = tree.add(Kind::block, @$); }
  | simple ";"
  | function
  | "export" function                         { $$ = $2; }
  | "if" "(" expression ")" statement %prec NO_ELSE
                                              { $$ = tree.add(Kind::if_, @1, {}, {$3, $5, none}); }
  | "if" "(" expression ")" statement "else" statement
                                              { $$ = tree.add(Kind::if_, @1, {}, {$3, $5, $7}); }
  | "for" "(" start ";" optional ";" optional ")" statement
                                              { $$ = tree.add(Kind::for_, @1, {}, {$3, $5, $7, $9}); }
  | "while" "(" expression ")" statement      { $$ = tree.add(Kind::while_, @1, {}, {$3, $5}); }
  | "break" ";"                               { $$ = tree.add(Kind::break_, @1); }
  | "continue" ";"                            { $$ = tree.add(Kind::continue_, @1); }
  | "return" optional ";"                     { $$ = tree.add(Kind::return_, @$, {}, {$2}); }
  ;

simple: declarations | expression ;

start: %empty { $$ = none; } | simple ;

optional: %empty { $$ = none; } | expression ;

declarations
  : DECLARE variable                          { $$ = tree.add(Kind::declarations, @$, @1, {$2}); }
  | declarations "," variable                 { $$ = tree.append($1, $3); }
  ;

variable
  : NAME annotation                           { $$ = tree.add(Kind::variable, @$, @1, {$2, none}); }
  | NAME annotation "=" expression            { $$ = tree.add(Kind::variable, @$, @1, {$2, $4}); }
  ;

annotation: %empty { $$ = none; } | ":" type  { $$ = $2; } ;

type: path type_argument                      { $$ = tree.add(Kind::type, @$, {}, {$1, $2}); } ;

type_argument: %empty { $$ = none; } | "<" type ">"  { $$ = $2; } ;

path
  : NAME                                      { $$ = tree.add(Kind::name, @$, @1, {none}); }
  | path "." NAME                             { $$ = tree.add(Kind::name, @$, @3, {$1}); }
  ;

function
  : "function" NAME "(" parameter_list ")" annotation block
                                              { $$ = tree.add(Kind::function, @$, @2, {$4, $6, $7}); }
  ;

parameter_list: %empty { $$ = tree.add(Kind::list, @$); } | parameters | parameters "," ;

parameters
  : parameter                                 { $$ = tree.add(Kind::list, @$, {}, {$1}); }
  | parameters "," parameter                  { $$ = tree.append($1, $3); }
  ;

parameter: NAME annotation                    { $$ = tree.add(Kind::variable, @$, @1, {$2, none}); } ;

expression
  : BIGINT                                    { $$ = tree.add(Kind::bigint, @$, @1); }
  | NUMBER                                    { $$ = tree.add(Kind::number, @$, @1); }
  | BOOLEAN                                   { $$ = tree.add(Kind::boolean, @$, @1); }
  | path
  | "(" expression ")"                        { $$ = $2; }
  | path type_argument "(" argument_list ")"  { $$ = tree.add(Kind::call, @$, {}, {$1, $2, $4}); }
  | expression STEP                           { $$ = tree.add(Kind::postfix, @$, @2, {$1}); }
  | STEP expression %prec NOT                 { $$ = tree.add(Kind::prefix, @$, @1, {$2}); }
  | NOT expression                            { $$ = tree.add(Kind::not_, @$, @1, {$2}); }
  | MINUS expression %prec NOT                { $$ = tree.add(Kind::negate, @$, @1, {$2}); }
  | expression PRODUCT expression             { $$ = tree.add(Kind::binary, @$, @2, {$1, $3}); }
  | expression PLUS expression                { $$ = tree.add(Kind::binary, @$, @2, {$1, $3}); }
  | expression MINUS expression               { $$ = tree.add(Kind::binary, @$, @2, {$1, $3}); }
  | expression ORDER expression               { $$ = tree.add(Kind::binary, @$, @2, {$1, $3}); }
  | expression EQUALITY expression            { $$ = tree.add(Kind::binary, @$, @2, {$1, $3}); }
  | expression AND expression                 { $$ = tree.add(Kind::logical, @$, @2, {$1, $3}); }
  | expression OR expression                  { $$ = tree.add(Kind::logical, @$, @2, {$1, $3}); }
  | expression "=" expression                 { $$ = tree.add(Kind::assign, @$, @2, {$1, $3}); }
  | expression COMPOUND expression            { $$ = tree.add(Kind::assign, @$, @2, {$1, $3}); }
  ;

argument_list: %empty { $$ = tree.add(Kind::list, @$); } | arguments | arguments "," ;

arguments
  : expression                                { $$ = tree.add(Kind::list, @$, {}, {$1}); }
  | arguments "," expression                  { $$ = tree.append($1, $3); }
  ;
