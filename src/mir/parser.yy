/* The grammar of LLVM's machine IR, in .mir files and in dumps. A symbol has no value but its place; the
   Builder reads the text there. What operands an opcode takes is up to the target, so any are accepted. */

%require "3.7"
%language "c++"
%skeleton "lalr1.cc"
%expect 0

%define api.namespace {graph::mir}
%define api.parser.class {Parser}
%define api.token.raw
%define api.location.type {graph::Span}
%define parse.error custom
%locations

%param {TokenStream& tokens}
%parse-param {Builder& builder}

%code requires {
#include "support/tokens.h"

namespace graph::mir {
class Builder;
}
}

%code {
#include "mir/builder.h"

#define yylex(value, span, tokens) (tokens).next(*(span))
}

%token END_OF_FILE 0
%token INVALID

/* Outside the code */
%token DOCUMENT       /* --- or ... */
%token NAME BODY      /* name: f, and body: | */
%token FRAME_KEY OBJECT SPILL_SLOT DEFAULT_VALUE
%token HEADER END     /* # Machine code for function f: IsSSA, and the end of the code in either form */
%token CUT            /* the code of a dump stops without its last line */

/* In the code */
%token BLOCK          /* bb.2.for.body (landing-pad): */
%token NEWLINE "the end of the line"
%token SUCCESSORS "successors:" LIVE_INS "liveins:"
%token DEF "def" UNDEF "undef" REGISTER_FLAG INSTRUCTION_FLAG
%token VIRTUAL "a virtual register" PHYSICAL "a physical register" BLOCK_NAME "a block"
%token STACK_OBJECT REFERENCE GLOBAL SYMBOL MC_SYMBOL REGISTER_MASK METADATA STRING
%token NUMBER "a number" WORD "an opcode" SIGN
%token MEMORY "::" EQUALS "=" COMMA "," OPEN "(" CLOSE ")" OPEN_BRACE "{" CLOSE_BRACE "}" OPEN_NODE

%%

file: %empty | file part;

part
  : DOCUMENT                            { builder.finish_function(); }
  | NAME                                { builder.name_in_yaml(@NAME); }
  | FRAME_KEY                           { builder.begin_frame_objects(@FRAME_KEY); }
  | OBJECT                              { builder.frame_object(@OBJECT); }
  | SPILL_SLOT                          { builder.spill_slot(); }
  | DEFAULT_VALUE                       { builder.note_default_value(); }
  | body lines END                      { builder.end_code(@END); }
  | header lines END                    { builder.end_code(@END); builder.finish_function(); }
  | header lines CUT                    { builder.cut_short(@CUT); }
  ;

body: BODY                              { builder.begin_body(@BODY); };
header: HEADER                          { builder.begin_dump(@HEADER); };

/* Blocks have no rule, so that an instruction before the first still parses. */
lines: %empty | lines line;

line
  : NEWLINE
  | BLOCK                               { builder.begin_block(@BLOCK); }
  | "successors:" successors NEWLINE    { builder.note_successor_list(); }
  | "liveins:" live_ins NEWLINE         { builder.live_ins({@1.begin, @live_ins.end}); }
  | instruction NEWLINE                 { builder.instruction(@instruction); }
  | instruction "{"                     { builder.instruction(@instruction); builder.begin_bundle(@2); }
  | "}"                                 { builder.end_bundle(@1); }
  | error NEWLINE                       { builder.broken_line(@NEWLINE); yyerrok; }
  ;

successors: %empty | some_successors;
some_successors: successor | some_successors "," successor;

successor
  : BLOCK_NAME[to]                      { builder.successor(@to, {}); }
  | BLOCK_NAME[to] "(" NUMBER[odds] ")" { builder.successor(@to, @odds); }
  ;

live_ins: %empty | some_live_ins;
some_live_ins: live_in | some_live_ins "," live_in;

/* The number is a mask of the lanes that are live. */
live_in
  : PHYSICAL                            { builder.live_in(@1); }
  | PHYSICAL SIGN NUMBER                { builder.live_in(@1); }
  ;

instruction
  : operation                           { @$ = @operation; }
  | results "=" operation
  ;

results: result | results "," result;

result
  : defined register_notes
  | register_flags defined register_notes
  ;

defined: register                       { builder.result(@register); };
register: VIRTUAL | PHYSICAL;

/* A type such as (s32), or (tied-def 0). */
register_notes: %empty | register_notes group;

register_flags: register_flag | register_flags register_flag;

register_flag
  : "def"                               { builder.flag_as_definition(); }
  | "undef"                             { builder.flag_as_undefined(); }
  | REGISTER_FLAG
  ;

operation: opcode operands memory;

opcode
  : WORD                                { builder.opcode(@WORD); }
  | INSTRUCTION_FLAG[flag] opcode[rest] { builder.instruction_flag(@flag); }
  ;

operands: %empty | some_operands | some_operands ",";
some_operands: operand | some_operands "," operand;

/* Some words may come first, as in `target-flags(x86-plt) @f` or `offset $rbp`, but only one register. */
operand
  : terms
  | terms register_operand
  | register_operand
  ;

register_operand
  : used terms_or_none
  | register_flags used terms_or_none
  ;

used: register                          { builder.register_operand(@register); };
terms_or_none: %empty | terms;
terms: term | terms term;

term
  : BLOCK_NAME                          { builder.block_operand(@1); }
  | GLOBAL                              { builder.symbol_operand(@1); }
  | SYMBOL                              { builder.symbol_operand(@1); }
  | MC_SYMBOL                           { builder.symbol_operand(@1); }
  | STACK_OBJECT                        { builder.stack_operand(@1); }
  | NUMBER                              { builder.number_operand(@1); }
  | WORD                                { builder.word_operand(@1); }
  | REGISTER_MASK                       { builder.word_operand(@1); }
  | REFERENCE | METADATA | STRING | SIGN | "="
  | group
  ;

/* Each access looks like (volatile load (s32) from %stack.1 + 4, align 8). */
memory: %empty | "::" accesses;
accesses: access | accesses "," access;
access: "(" access_terms ")"            { builder.memory_access(@$); };

access_terms
  : %empty
  | access_terms WORD[word]             { builder.access_word(@word); }
  | access_terms STACK_OBJECT[object]   { builder.access_object(@object); }
  | access_terms other_inner_term
  ;

/* What stands in brackets bears on neither the graph nor the flow of values. */
group: "(" inner_terms ")" | OPEN_NODE inner_terms "}";
inner_terms: %empty | inner_terms WORD | inner_terms STACK_OBJECT | inner_terms other_inner_term;

other_inner_term
  : VIRTUAL | PHYSICAL | BLOCK_NAME | GLOBAL | SYMBOL | MC_SYMBOL | REFERENCE | METADATA | STRING
  | NUMBER | SIGN | "," | "=" | "undef" | "def" | REGISTER_FLAG | INSTRUCTION_FLAG
  | group
  | "{" inner_terms "}"
  ;

%%

void graph::mir::Parser::report_syntax_error(const context& place) const {
  const auto takes = [&](symbol_kind_type kind) { return expects<Parser>(place, kind); };
  const std::string expected = takes(symbol_kind::S_CLOSE)        ? "')'"
                               : takes(symbol_kind::S_OPEN_BRACE) ? "',' or the end of the line"
                               : takes(symbol_kind::S_WORD)       ? "an opcode"
                                                                  : expected_tokens<Parser>(place);
  builder.reject(tokens.current().span, tokens.current().is(token::NEWLINE), expected);
}

// Bison would call this only for a syntax_error.
void graph::mir::Parser::error(const Span& span, const std::string&) { builder.reject(span, false, ""); }
