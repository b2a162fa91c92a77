/* The grammar of Bril's text. All opcodes share one form, so made-up ones parse too. A symbol has
   no value but its place; the Builder reads the text there. */

%require "3.7"
%language "c++"
%skeleton "lalr1.cc"
%expect 0

%define api.namespace {graph::bril}
%define api.parser.class {Parser}
%define api.token.raw
%define api.location.type {graph::Span}
%define parse.error custom
%define parse.lac full
%locations

%param {RepairedTokens& tokens}
%parse-param {Builder& builder}

%code requires {
#include "support/tokens.h"

namespace graph::bril {
class Builder;
class RepairedTokens;
}
}

%code {
#include "bril/text/builder.h"
#include "bril/text/repair.h"

#define yylex(value, span, tokens) (tokens).next(*(span))
}

%token END 0 "the end of the file"
%token INVALID
%token PROGRAM CODE  /* one of these comes first, and says what to parse */

%token NAME "a name" FUNCTION "a function, such as @f" LABEL "a label, such as .done"
%token HEADER "a function, such as '@main {'"
%token INTEGER REAL CHARACTER PATH "a path in double quotes"
%token STRUCT "struct" FROM "from" IMPORT "import" AS "as"
%token EQUALS "=" COLON ":" SEMICOLON ";" COMMA ","
%token OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_BRACE "{" CLOSE_BRACE "}"
%token OPEN_ANGLE "<" CLOSE_ANGLE ">"

%%

start
  : PROGRAM declarations
  | code items
  ;

code: CODE                                    { builder.begin_function(@$); } ;

declarations
  : %empty
  | declarations function[all]                { builder.end_function(@all); }
  | declarations struct[all]                  { builder.end_struct(@all); }
  | declarations import[all]                  { builder.end_import(@all); }
  | declarations error
  ;

function
  : name parameter_list result "{" items "}"
  | name error "{" items "}"                  { builder.break_header(); }
  | name error                                { builder.break_header(); }
  ;

name: HEADER                                  { builder.begin_function(@$); } ;

parameter_list
  : %empty
  | "(" ")"                                   { builder.end_parameters(@$); }
  | "(" parameters ")"                        { builder.end_parameters(@$); }
  ;

parameters: parameter | parameters "," parameter ;

parameter: NAME ":" type                      { builder.add_parameter(@NAME, @type); } ;

result
  : %empty
  | ":" type                                  { builder.set_result(@type); }
  ;

type: NAME | NAME "<" type ">" ;

items: %empty | items item ;

item
  : LABEL ":"                                 { builder.add_label(@$, @LABEL); }
  | operation ";"                             { builder.add_instruction(@$); }
  | destination "=" operation ";"             { builder.add_instruction(@$); }
  | error ";"                                 { builder.add_broken(@$); yyerrok; }
  ;

destination
  : NAME                                      { builder.set_destination(@NAME, {}); }
  | NAME ":" type                             { builder.set_destination(@NAME, @type); }
  ;

operation
  : NAME                                      { builder.set_opcode(@NAME); }
  | operation NAME                            { builder.add_variable(@NAME); }
  | operation FUNCTION                        { builder.add_callee(@FUNCTION); }
  | operation LABEL                           { builder.add_target(@LABEL); }
  | operation INTEGER                         { builder.add_literal(ValueKind::integer, @INTEGER); }
  | operation REAL                            { builder.add_literal(ValueKind::real, @REAL); }
  | operation CHARACTER                       { builder.add_literal(ValueKind::string, @CHARACTER); }
  ;

struct: struct_name "=" "{" members "}" ;

struct_name: "struct" NAME                    { builder.begin_struct(@NAME); } ;

members
  : %empty
  | members NAME ":" type ";"                 { builder.add_member(@NAME, @type); }
  ;

import: source "import" imports ";" | source "import" ";" ;

source: "from" PATH                           { builder.begin_import(@PATH); } ;

imports: imported | imports "," imported ;

imported
  : FUNCTION                                  { builder.add_imported(@FUNCTION, {}); }
  | FUNCTION[name] "as" FUNCTION[alias]       { builder.add_imported(@name, @alias); }
  ;
