/* The grammar of GCC's dumps of GIMPLE, with or without -blocks, -details and -lineno. A symbol has
   no value but its place; the Builder reads the text there. */

%require "3.7"
%language "c++"
%skeleton "lalr1.cc"
%expect 0

%define api.namespace {graph::gimple}
%define api.parser.class {Parser}
%define api.token.raw
%define api.location.type {graph::Span}
%locations

%param {TokenStream& tokens}
%parse-param {Builder& builder}

%code requires {
#include "support/tokens.h"

namespace graph::gimple {
class Builder;
}
}

%code {
#include "gimple/builder.h"

#define yylex(value, span, tokens) (tokens).next(*(span))

void graph::gimple::Parser::error(const Span& span, const std::string&) { builder.reject(span); }
}

%token END 0
%token INVALID
%token HEADER      /* ;; Function f (_Z1fv, funcdef_no=0, ...) */
%token SUCCESSORS  /* ;; 2 succs { 3 4 } */
%token OPEN "{" CLOSE "}" INDENTED_OPEN
%token BLOCK       /* <bb 2> : or ;; basic block 2, ... */
%token PRED "pred:" SUCC "succ:" EDGE
%token JUMP        /* goto <bb 3>; */
%token IF ELSE "else" GOTO RETURN LABEL_LINE PHI DEBUG ASM_LINE ASM_END TEXT
%token SWITCH_HEAD DEFAULT CASE LABEL_NAME COMMA "," SWITCH_END

%%

dump
  : %empty
  | dump HEADER                               { builder.add_header(@HEADER); }
  | dump SUCCESSORS                           { builder.add_successor_line(@SUCCESSORS); }
  | dump INDENTED_OPEN                        { builder.reject_indented_body(@INDENTED_OPEN); }
  | dump open declarations blocks "}"         { builder.end_body(@$.end); }
  | dump open error "}"                       { builder.end_body(@$.end); yyerrok; }
  | dump open error HEADER                    { builder.end_body(@HEADER.begin); builder.add_header(@HEADER); yyerrok; }
  ;

open: "{"                                     { builder.begin_body(@$); } ;

declarations
  : %empty
  | declarations TEXT                         { builder.declare(@TEXT); }
  ;

blocks: block | blocks block ;

block: heading predecessors statements successors ;

heading: BLOCK                                { builder.begin_block(@$); } ;

predecessors
  : %empty
  | predecessor_list
  ;

predecessor_list
  : "pred:"
  | predecessor_list EDGE                     { builder.add_predecessor(@EDGE); }
  ;

successors
  : %empty
  | successor_list
  ;

successor_list
  : "succ:"                                   { builder.begin_successors(); }
  | successor_list EDGE                       { builder.add_successor(@EDGE); }
  ;

statements: %empty | statements statement ;

statement
  : TEXT                                      { builder.add_statement(@$); }
  | PHI                                       { builder.add_statement(Opcode::phi, @$); }
  | LABEL_LINE                                { builder.add_statement(Opcode::label, @$); }
  | GOTO                                      { builder.add_statement(Opcode::goto_, @$); }
  | RETURN                                    { builder.add_statement(Opcode::return_, @$); }
  | DEBUG                                     { builder.add_debug(); }
  | JUMP                                      { builder.add_jump(EdgeKind::plain, @$); }
  | IF JUMP[yes] "else" JUMP[no]              { builder.add_condition(@IF, @yes, @no); }
  | SWITCH_HEAD cases SWITCH_END              { builder.add_statement(Opcode::switch_, @$); }
  | asm                                       { builder.add_asm(@$); }
  ;

cases: case | cases "," case ;

case
  : DEFAULT LABEL_NAME                        { builder.add_case({}, @LABEL_NAME); }
  | CASE LABEL_NAME                           { builder.add_case(@CASE, @LABEL_NAME); }
  ;

asm: ASM_END | asm_lines ASM_END ;

asm_lines: ASM_LINE | asm_lines ASM_LINE ;
