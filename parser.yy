/* The grammar of LLVM IR, 3.0 to 23, old and new forms side by side.

   It shows syntax and no more: an action is a call to the Builder, and passes judge the result.
   docs/grammar.md explains the choices that keep it free of conflicts. */

%require "3.7"
%language "c++"
%skeleton "lalr1.cc"
%expect 0

%define api.namespace {graph::llvm}
%define api.parser.class {Parser}
%define api.token.raw
%define api.value.type {SemanticValue}
%define api.location.type {graph::Span}
%define parse.error custom
%locations

%param {Scanner& scanner}
%parse-param {Builder& builder} {Recovery* recovery}

%code top {
// Nothing here throws bison's syntax_error, and the handlers for it keep the parser's state out of
// registers. Other exceptions pass through.
#define YY_EXCEPTIONS 0
}

%code requires {
#include "llvm/syntax/semantic_value.h"
#include "support/span.h"

namespace graph::llvm {
class Builder;
class Recovery;
class Scanner;
}
}

%code {
#include "llvm/syntax/builder.h"
#include "llvm/recovery/recovery.h"
#include "llvm/syntax/scanner.h"

#define yylex(value, span, scanner) (scanner).next(*(value), *(span))

// A parallel parse has no Recovery. It stops at an error, and its piece is then parsed again with one.
// It also stops at a name for the type `label`, which changes the tokens of all later pieces.
#define NEED_RECOVERY if (recovery == nullptr) YYABORT
#define RECOVER(step) NEED_RECOVERY; recovery->step; yyclearin; yyerrok
}

%token END 0 "the end of the file"

/* No rule takes these: they exist to raise an error that Recovery then explains. */
%token INVALID UNCLOSED MISSPELT

/* A line of a shape that these rules have parsed before; see statement_cache.h. */
%token KNOWN_STATEMENT KNOWN_HEADER KNOWN_ENTITY

/* Recovery injects this in place of a function header that it has read as best it could. */
%token BROKEN_HEADER

/* A DEFINITION includes its "=", so an operand is never confused with the next line's start. */
%token LOCAL_NAME "a local name, such as %x" LOCAL_DEFINITION
%token GLOBAL_NAME "a global name, such as @f" GLOBAL_DEFINITION
%token COMDAT_NAME "a comdat name, such as $c" COMDAT_DEFINITION
%token METADATA_ID "a metadata node, such as !0" METADATA_DEFINITION METADATA_NAME
%token METADATA_NODE METADATA_STRING DEBUG_RECORD SUMMARY_ID
%token ATTRIBUTE_GROUP "an attribute group, such as #0"
%token BLOCK_LABEL WORD "a keyword" STRING "a string" INTEGER "an integer" FLOAT

%token EQUALS "=" COMMA "," STAR "*" COLON ":" ELLIPSIS "..."
%token ATTACHMENT_COMMA  /* the comma in ", !dbg !0" */
%token OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_SQUARE "[" CLOSE_SQUARE "]"
%token OPEN_BRACE "{" CLOSE_BRACE "}" OPEN_ANGLE "<" CLOSE_ANGLE ">"

%token <simple_type> SIMPLE_TYPE
%token VOID "void" LABEL "label" METADATA "metadata"
%token <constant_kind> SIMPLE_CONSTANT
%token BOOLEAN GLOBAL_WRAPPER
%token C "c" SPLAT "splat" PTRAUTH "ptrauth" BLOCKADDRESS "blockaddress"

%token DEFINE "define" DECLARE "declare" GLOBAL "global" CONSTANT "constant"
%token <global_kind> ALIAS "alias"
%token TYPE "type" OPAQUE "opaque" COMDAT "comdat" TARGET "target" MODULE "module"
%token SOURCE_FILENAME "source_filename" DEPLIBS "deplibs" ATTRIBUTES "attributes"
%token USELISTORDER "uselistorder" USELISTORDER_BB "uselistorder_bb"

%token <linkage> LINKAGE
%token TAIL FUNCTION_DATA CLAUSE ORDERING "an ordering, such as seq_cst"
%token SINGLETHREAD SYNCSCOPE PERSONALITY "personality" ALIGN "align" ADDRSPACE "addrspace"
%token ASM "asm" VOLATILE "volatile" INRANGE "inrange" DISTINCT "distinct"
%token TO "to" FROM "from" WITHIN "within" CALLER "caller" CLEANUP "cleanup"

/* Opcodes whose operands have one form share a token. */
%token <opcode> UNARY BINARY COMPARE CAST PAD
%token <opcode> RET "ret" BR "br" SWITCH "switch" INDIRECTBR "indirectbr" INVOKE "invoke"
%token <opcode> CALLBR "callbr" RESUME "resume" CATCHSWITCH "catchswitch" CATCHRET "catchret"
%token <opcode> CLEANUPRET "cleanupret" UNREACHABLE "unreachable" UNWIND "unwind"
%token <opcode> ALLOCA "alloca" LOAD "load" STORE "store" GETELEMENTPTR "getelementptr"
%token <opcode> FENCE "fence" CMPXCHG "cmpxchg" ATOMICRMW "atomicrmw"
%token <opcode> EXTRACTELEMENT "extractelement" INSERTELEMENT "insertelement"
%token <opcode> SHUFFLEVECTOR "shufflevector" EXTRACTVALUE "extractvalue" INSERTVALUE "insertvalue"
%token <opcode> BITEXTRACT "bitextract"
%token <opcode> PHI "phi" SELECT "select" CALL "call" VA_ARG "va_arg" LANDINGPAD "landingpad"

%nterm <type> type any_type phi_head phi_entries
%nterm <count> structure fields some_parameter_types
%nterm <parameters> parameter_types
%nterm <suffix> suffix
%nterm <operand> value constant constant_expression
%nterm <constant_kind> literal
%nterm <typed> typed_value typed_constant
%nterm <composite_kind> aggregate
%nterm <truth> distinct
%nterm <opcode> operation terminator other_constant_opcode
%nterm <linkage> linkage prefixes variable_name
%nterm <global_kind> mutability

%%

module
  : %empty
  | module entity                     { builder.end_entity(@entity);
                                        if (recovery != nullptr && recovery->skip_sound_pieces(@entity.end)) yyclearin; }
  | module KNOWN_ENTITY[line]         { scanner.seek(builder.recall(@line.begin, scanner.end_of_piece())); }
  | module error                      { RECOVER(entity(@error)); }
  ;

entity
  : function_start statements "}"[close]                  { builder.end_function(@close); }
  | "declare" header_attachments header                   { builder.declaration(); }
  | variable
  | alias
  | LOCAL_DEFINITION[name] "type" any_type[body]          { builder.type_definition(@name, $body, @$);
                                                            if (builder.is_label($body)) { NEED_RECOVERY; scanner.take_for_label(@name); } }
  | LOCAL_DEFINITION[name] "type" "opaque"[body]          { builder.type_definition(@name, builder.opaque_type(@body), @$); }
  | METADATA_DEFINITION[name] distinct METADATA_NODE[node]  { builder.metadata_definition(@name, $distinct, @node); }
  | COMDAT_DEFINITION[name] "comdat" WORD                 { builder.comdat_definition(@name, @$); }
  | "attributes" ATTRIBUTE_GROUP[name] "=" skimmed_braces[list]  { builder.attribute_group(@name, @list, @$); }
  | "target" WORD[key] "=" STRING[value]                  { builder.target(@key, @value, @$); }
  | "module" "asm" asm_properties asm_lines               { builder.setting(module_assembly, @$); }
  | deplibs "=" "[" strings "]"                           { builder.setting("deplibs", @$); }
  | deplibs "=" "[" "]"
  | "source_filename" "=" STRING                          { builder.preamble(@1); }
  | SUMMARY_ID "=" summary_tag skimmed_parens
  | SUMMARY_ID "=" summary_tag INTEGER
  | use_list_order
  | "uselistorder_bb" GLOBAL_NAME "," LOCAL_NAME "," skimmed_braces
  ;

strings: STRING | strings "," STRING;
deplibs: "deplibs"                                        { builder.note(Construct::deplibs, @1); };
asm_properties: %empty | skimmed_parens                   { builder.note(Construct::assembly_properties, @1); };
asm_lines: STRING | asm_lines STRING                      { builder.note(Construct::assembly_lines, @2); };
summary_tag: BLOCK_LABEL | WORD ":";
use_list_order: "uselistorder" typed_value "," skimmed_braces;


/* Skimming. These rules reduce with no lookahead, so the scanner still stands at the bracket. */

skimmed_parens: skim_paren ")";
skimmed_braces: skim_brace "}";
skim_paren: "("                       { scanner.skim(@1); };
skim_brace: "{"                       { scanner.skim(@1); };


/* Attributes */

word
  : WORD                              { builder.attribute(@1); }
  | WORD skimmed_parens               { builder.attribute(@1); }
  ;

string_attribute: STRING | STRING "=" STRING;
alignment: "align" skimmed_parens | "align" INTEGER[bytes]  { builder.word(@bytes, WordKind::alignment); };
address_space: "addrspace" skimmed_parens;
own_address_space: address_space      { builder.own_address_space(@1); };

attribute
  : word                              { builder.qualifier(@1, TagKind::attribute); }
  | string_attribute                  { builder.qualifier(@1, TagKind::attribute); }
  | alignment                         { builder.qualifier(@1, TagKind::attribute); }
  ;

attributes: %empty | attributes attribute;

/* Before a type a number belongs to the word, as in "cc 10"; after one it is the argument. */
prefixes
  : %empty                            { $$ = Linkage::public_; }
  | prefixes attribute
  | prefixes WORD[name] INTEGER       { $$ = $1; builder.attribute(@name); }
  | prefixes own_address_space
  | prefixes linkage                  { $$ = std::max($1, $2); }
  ;

linkage: LINKAGE                      { $$ = $1; builder.word(@1, WordKind::linkage); };

flags
  : %empty
  | flags WORD[flag]                  { builder.flag(@flag); builder.qualifier(@flag, TagKind::flag); }
  | flags WORD[flag] skimmed_parens   { builder.flag(@flag); }
  | flags LINKAGE[weak]               { builder.flag(@weak); }
  | flags "volatile"[flag]            { builder.flag(@flag); }
  ;


/* Metadata */

distinct
  : %empty                            { $$ = false; }
  | "metadata"                        { $$ = false; builder.note(Construct::typed_metadata, @1); }
  | "distinct"                        { $$ = true; }
  ;

metadata_node
  : METADATA_ID                       { builder.use_metadata(@1); }
  | METADATA_NODE
  ;

attachment: METADATA_NAME[kind] metadata_node[node]                        { builder.attach(@kind, @node, @$); };
next_attachment: ATTACHMENT_COMMA METADATA_NAME[kind] metadata_node[node]  { builder.attach(@kind, @node, @$); };
attachments: %empty | attachments next_attachment;
header_attachments: %empty | header_attachments attachment;


/* Types. void, label and metadata take no ordinary value, so they are not a `type`. */

type
  : SIMPLE_TYPE                                           { $$ = builder.simple_type($1, @1); }
  | LOCAL_NAME                                            { $$ = builder.named_type(@1); }
  | type[base] suffix                                     { $$ = builder.with_suffix({$base, @base}, $suffix, @suffix); }
  | "void"[base] suffix                                   { $$ = builder.with_suffix({void_type, @base}, $suffix, @suffix); }
  | "label"[base] suffix                                  { $$ = builder.with_suffix({builder.label_type(), @base}, $suffix, @suffix); }
  | "metadata"[base] suffix                               { $$ = builder.with_suffix({builder.opaque_type(@base), @base}, $suffix, @suffix); }
  | "[" INTEGER[size] times any_type[item] "]"            { $$ = builder.sequence(TypeKind::array, @size, $item, @$); }
  | "<" INTEGER[size] times any_type[item] ">"            { $$ = builder.sequence(TypeKind::vector, @size, $item, @$); }
  | "<" scaled_size[size] times any_type[item] ">"        { $$ = builder.sequence(TypeKind::scalable_vector, @size, $item, @$); }
  | structure                                             { $$ = builder.structure(TypeKind::structure, $structure, @$); }
  | "<" structure ">"                                     { $$ = builder.structure(TypeKind::packed_structure, $structure, @$); }
  | "target" skimmed_parens                               { $$ = builder.target_type(@$); }
  ;

any_type
  : type
  | "void"                            { $$ = void_type; }
  | "label"                           { $$ = builder.label_type(); }
  | "metadata"                        { $$ = builder.opaque_type(@1); }
  ;

suffix
  : "*"                               { $$ = {Suffix::pointer}; }
  | address_space                     { $$ = {Suffix::address_space}; }
  | "(" parameter_types ")"           { $$ = {Suffix::function, $parameter_types}; }
  ;

times: WORD                           { builder.expect_times(@1); };

/* Its x is judged only once a size has followed, since `<null operand!>` starts the same way. */
scaled_size: WORD WORD[x] INTEGER[size]  { builder.expect_times(@x); @$ = @size; };

/* A list of types yields its length, and the Builder keeps the types until their list is complete. */
structure
  : "{" "}"                           { $$ = 0; }
  | "{" fields "}"                    { $$ = $fields; }
  ;

fields
  : any_type                          { $$ = 1; builder.list_type($any_type); }
  | fields "," any_type               { $$ = $1 + 1; builder.list_type($any_type); }
  ;

parameter_types
  : %empty                            { $$ = {0, false}; }
  | "..."                             { $$ = {0, true}; }
  | some_parameter_types              { $$ = {$1, false}; }
  | some_parameter_types "," "..."    { $$ = {$1, true}; }
  ;

some_parameter_types
  : any_type attributes                                   { $$ = 1; builder.list_type($any_type); }
  | some_parameter_types "," any_type attributes          { $$ = $1 + 1; builder.list_type($any_type); }
  ;


/* Values */

typed_value
  : type value                        { $$ = builder.typed({$type, @type}, $value); }
  | block                             { $$ = builder.label_value(@block); }
  ;

value
  : LOCAL_NAME                        { $$ = builder.operand(OperandKind::local, @1); }
  | constant
  | "asm" asm_flags STRING "," STRING { $$ = builder.inline_assembly(@$); }
  ;

asm_flags: %empty | asm_flags word | asm_flags "unwind";

typed_constant: type constant         { $$ = builder.typed({$type, @type}, $constant); };
typed_constants: typed_constant {} | typed_constants "," typed_constant;

constant
  : GLOBAL_NAME                       { $$ = builder.operand(OperandKind::global, @1); }
  | GLOBAL_WRAPPER GLOBAL_NAME[name]  { $$ = builder.operand(OperandKind::global, @name); }
  | literal                           { $$ = builder.operand($literal, @literal); }
  | aggregate                         { $$ = builder.aggregate($aggregate, @aggregate); }
  | constant_expression
  | "blockaddress" "(" GLOBAL_NAME[function] "," LOCAL_NAME[label] ")"  { $$ = builder.block_address(@function, @label, @$); }
  ;

literal
  : INTEGER                           { $$ = OperandKind::integer; }
  | BOOLEAN                           { $$ = OperandKind::integer; }
  | FLOAT                             { $$ = OperandKind::floating; builder.float_literal(@1); }
  | "c" STRING                        { $$ = OperandKind::string; }
  | SIMPLE_CONSTANT
  ;

aggregate
  : "[" "]"                           { $$ = CompositeKind::array; }
  | "[" typed_constants "]"           { $$ = CompositeKind::array; }
  | "{" "}"                           { $$ = CompositeKind::structure; }
  | "{" typed_constants "}"           { $$ = CompositeKind::structure; }
  | "<" "{" "}" ">"                   { $$ = CompositeKind::packed_structure; }
  | "<" "{" typed_constants "}" ">"   { $$ = CompositeKind::packed_structure; }
  | "<" typed_constants ">"           { $$ = CompositeKind::vector; }
  | "splat" "(" typed_constant ")"    { $$ = CompositeKind::splat; builder.note(Construct::splat, @1); }
  | "ptrauth" "(" typed_constants ")" { $$ = CompositeKind::ptrauth; builder.note(Construct::ptrauth, @1); }
  ;

/* Recent releases have dropped most of these, but old files keep them. */
constant_expression
  : CAST[op] constant_flags "(" typed_constant "to" type ")"                 { $$ = builder.address_expression($op, @constant_flags, {$type, @type}, @$); }
  | "getelementptr"[op] constant_flags "(" constant_operands ")"             { $$ = builder.address_expression($op, @constant_flags, {}, @$); }
  | "getelementptr"[op] constant_flags "(" type "," constant_operands ")"    { $$ = builder.address_expression($op, @constant_flags, {$type, @type}, @$); }
  | other_constant_opcode[op] constant_flags "(" constant_operands ")"       { $$ = builder.expression($op, @$); }
  ;

other_constant_opcode
  : UNARY | BINARY | COMPARE | "select" | "extractelement" | "insertelement"
  | "shufflevector" | "extractvalue" | "insertvalue"
  ;

/* A parenthesis after a flag opens the operands. */
constant_flags
  : %empty
  | constant_flags WORD[flag]         { builder.word(@flag, WordKind::constant_flag); builder.qualifier(@flag, TagKind::flag); }
  | constant_flags BOOLEAN
  | constant_flags "inrange" skimmed_parens  { builder.note(Construct::inrange_bounds, @2); }
  ;

constant_operands
  : constant_operand
  | constant_operands "," constant_operand
  | constant_operands "," INTEGER[index]  { builder.operand(OperandKind::integer, @index); }
  ;

constant_operand: typed_constant {} | "inrange" typed_constant  { builder.note(Construct::inrange_index, @1); };


/* Global variables and aliases */

variable
  : variable_name[name] mutability type constant global_fields  { builder.variable(@name, $name, $mutability, {$type, @type}, $constant); }
  | variable_name[name] mutability type global_fields           { builder.external_variable(@name, $name, $mutability, {$type, @type}); }
  | mutability type constant global_fields                      { builder.variable(Span::at(@$.begin), Linkage::public_, $mutability, {$type, @type}, $constant); }
  ;

/* Old releases let a global go without "@x =". Only a linkage can then tell its start from more
   attributes of the entity before. */
variable_name
  : GLOBAL_DEFINITION prefixes        { $$ = $prefixes; @$ = @1; }
  | linkage prefixes                  { $$ = std::max($1, $prefixes); @$ = Span::at(@1.begin); }
  ;

mutability
  : "global"                          { $$ = GlobalKind::variable; }
  | "constant"                        { $$ = GlobalKind::constant; }
  ;

/* `section "s"` reads as a word and a string. */
global_fields: %empty | global_fields global_field;

global_field
  : attribute
  | "," word
  | "," alignment
  | "," comdat
  | next_attachment
  | ATTRIBUTE_GROUP
  ;

comdat: comdat_clause                 { builder.word(@1, WordKind::comdat); };
comdat_clause: "comdat" | "comdat" COMDAT_NAME | "comdat" skimmed_parens;

/* Old releases put the linkage after "alias". */
alias
  : GLOBAL_DEFINITION[name] prefixes[a] "alias"[kind] prefixes[b] type "," typed_constant[to] global_fields
                                      { builder.alias(@name, std::max($a, $b), $kind, {$type, @type}, $to.operand); }
  | GLOBAL_DEFINITION[name] prefixes[a] "alias"[kind] prefixes[b] type "," constant_expression[to] global_fields
                                      { builder.alias(@name, std::max($a, $b), $kind, {$type, @type}, $to); }
  | GLOBAL_DEFINITION[name] prefixes[a] "alias"[kind] prefixes[b] type constant[to] global_fields
                                      { builder.old_style_alias(@name, std::max($a, $b), $kind, {$type, @type}, $to); }
  | GLOBAL_DEFINITION[name] prefixes[a] "alias"[kind] prefixes[b] constant_expression[to] global_fields
                                      { builder.old_style_alias(@name, std::max($a, $b), $kind, {}, $to); }
  ;


/* Functions */

function_start
  : definition_header "{"[open]                           { builder.start_function(@$);
                                                            if (builder.can_skip_body() && scanner.skip_body(@open)) builder.note_skipped_body(); }
  | BROKEN_HEADER
  ;

definition_header
  : "define" header header_attachments
  | KNOWN_HEADER[line]                { scanner.seek(builder.recall_header(@line.begin, scanner.end_of_piece())); }
  ;

header
  : prefixes any_type[result] GLOBAL_NAME[name] "(" parameters ")" header_fields
                                      { builder.header(@name, $prefixes, {$result, @result}); }
  ;

parameters
  : %empty
  | "..."                             { builder.variadic(); }
  | some_parameters
  | some_parameters "," "..."         { builder.variadic(); }
  ;

some_parameters: parameter | some_parameters "," parameter;

parameter
  : any_type[type] attributes                             { builder.parameter($type, Span::at(@$.end)); }
  | any_type[type] attributes LOCAL_NAME[name]            { builder.parameter($type, @name); }
  ;

header_fields
  : %empty
  | header_fields attribute
  | header_fields ATTRIBUTE_GROUP
  | header_fields own_address_space
  | header_fields comdat
  | header_fields FUNCTION_DATA typed_constant
  | header_fields "personality" typed_constant            { builder.personality(); }
  ;

/* Blocks have no rule, so that one without a terminator still parses. */
statements
  : %empty
  | statements BLOCK_LABEL[label]                         { builder.label(@label); }
  | statements operation attachments                      { builder.instruction(Span::at(@operation.begin), $operation, @operation, @$.end); }
  | statements LOCAL_DEFINITION[name] operation attachments  { builder.instruction(@name, $operation, @operation, @$.end); }
  | statements DEBUG_RECORD[record]                       { builder.debug_record(@record); }
  | statements use_list_order                             { builder.discard_statement(); }
  | statements KNOWN_STATEMENT[line]                      { scanner.seek(builder.recall(@line.begin, scanner.end_of_piece())); }
  | statements error                                      { RECOVER(statement(@error)); }
  ;


/* Instructions. Each yields its opcode. The table in opcodes.h gives the type of its result. */

operation
  : terminator
  | UNARY flags typed_value
  | BINARY[op] flags typed_value[a] "," value[b]          { $$ = $op; builder.typed({$a.type}, $b); }
  | COMPARE[op] predicate typed_value[a] "," value[b]     { $$ = $op; builder.typed({$a.type}, $b); builder.predicate($op, @predicate); }
  | CAST[op] flags typed_value[from] "to" type            { $$ = $op; builder.cast($op, $from.operand, {$type, @type}); }
  | "alloca"[op] flags type alloca_options                { $$ = $op; builder.allocate({$type, @type}); }
  | "load" flags load_operands access_options
  | "store" flags store_operands access_options
  | old_volatile "load"[op] load_operands access_options    { $$ = $op; }
  | old_volatile "store"[op] store_operands access_options  { $$ = $op; }
  | "getelementptr" flags gep_operands
  | "fence" sync_scope ordering
  | "cmpxchg" flags updated "," typed_value "," typed_value sync_scope orderings optional_alignment
  | "atomicrmw" update_kind updated "," typed_value sync_scope ordering optional_alignment
  | "extractelement" typed_value "," typed_value
  | "insertelement" typed_value "," typed_value "," typed_value
  | "shufflevector" typed_value "," typed_value "," typed_value
  | "extractvalue" typed_value field_path
  | "insertvalue" typed_value "," typed_value field_path
  | "bitextract" own_type "," typed_value "," typed_value
  | "phi"[op] phi_head                                    { $$ = $op; builder.note(Construct::empty_phi, @op); }
  | "phi" phi_entries
  | "select" flags typed_value "," typed_value "," typed_value
  | "call" call_site
  | tail "call"[op] call_site                             { $$ = $op; }
  | "va_arg" updated "," own_type
  | "landingpad" own_type clauses
  | PAD "within" pad "[" arguments "]"
  ;

own_type: type                        { builder.own_type({$type, @type}); };
pad: value                            { builder.pad($value); };
tail: TAIL                            { builder.word(@1, WordKind::tail); };
old_volatile: "volatile"              { builder.note(Construct::leading_volatile, @1); };

predicate
  : flags WORD[name]                  { @$ = @name; builder.word(@name, WordKind::predicate); }
  | flags BOOLEAN[name]               { @$ = @name; builder.word(@name, WordKind::predicate); }
  ;

alloca_options
  : %empty
  | alloca_options "," typed_value[size]  { builder.allocation_size(@size); }
  | alloca_options "," alignment
  | alloca_options "," own_address_space
  ;

/* Before 3.7 the pointer's type stood alone. */
load_operands
  : type "," typed_value[from]          { builder.pointer_operand({$type, @type}, $from.operand, Role::load); }
  | type value[from]                    { builder.old_style_pointer({$type, @type}, $from, Role::load); }
  ;

gep_operands
  : type "," typed_value[base] indices  { builder.pointer_operand({$type, @type}, $base.operand, Role::offset); }
  | type value[base] indices            { builder.old_style_pointer({$type, @type}, $base, Role::offset); }
  ;

indices: %empty | indices "," typed_value;

store_operands: typed_value "," typed_value[to]           { builder.use_as($to.operand, Role::store); };
updated: typed_value                                      { builder.use_as($1.operand, Role::update); };

update_kind
  : flags WORD[kind]                  { builder.flag(@kind); }
  | flags BINARY[kind]                { builder.flag(@kind); }
  ;

access_options: optional_alignment | sync_scope ordering optional_alignment;
optional_alignment: %empty | "," alignment;
sync_scope: %empty | SYNCSCOPE skimmed_parens | SINGLETHREAD  { builder.note(Construct::singlethread, @1); };
ordering: ORDERING                                        { builder.word(@1, WordKind::ordering); };
orderings: ordering ordering | ordering                   { builder.note(Construct::one_ordering, @1); };

field_path
  : "," INTEGER[index]                { builder.operand(OperandKind::integer, @index); }
  | field_path "," INTEGER[index]     { builder.operand(OperandKind::integer, @index); }
  ;

phi_head: flags type                  { $$ = $type; builder.own_type({$type, @type}); };

phi_entries
  : phi_head[type] "[" value "," LOCAL_NAME[from] "]"         { $$ = builder.incoming($type, $value, @from); }
  | phi_entries[type] "," "[" value "," LOCAL_NAME[from] "]"  { $$ = builder.incoming($type, $value, @from); }
  ;

clauses
  : %empty
  | clauses "cleanup"                 { builder.word(@2, WordKind::clause); }
  | clauses CLAUSE typed_value        { builder.word(@2, WordKind::clause); }
  | clauses "personality" typed_value { builder.note(Construct::pad_personality, @2); builder.personality(); }
  ;


/* Calls */

call_site
  : prefixes type value[callee] call_rest          { builder.call({$type, @type}, $callee, @callee); }
  | prefixes "void"[type] value[callee] call_rest  { builder.call({void_type, @type}, $callee, @callee); }
  ;

call_rest: "(" arguments ")" call_attributes bundles;
call_attributes: %empty | call_attributes attribute | call_attributes ATTRIBUTE_GROUP;
bundles: %empty | "[" some_bundles "]";
some_bundles: bundle | some_bundles "," bundle;
bundle: STRING[tag] "(" arguments ")"   { builder.word(@tag, WordKind::bundle); };

arguments: %empty | "..." | some_arguments | some_arguments "," "...";
some_arguments: argument | some_arguments "," argument;

argument
  : type attributes value             { builder.typed({$type, @type}, $value); }
  | "label" attributes LOCAL_NAME[name]  { builder.label_value(@name); }
  | "metadata" typed_value[wrapped]   { builder.wrap_in_metadata($wrapped); }
  | "metadata" metadata_node[node]    { builder.metadata_operand(@node); }
  | "metadata" METADATA_STRING[node]  { builder.metadata_operand(@node); }
  | "metadata" SIMPLE_CONSTANT[node]  { builder.metadata_operand(@node); }
  ;


/* Terminators. Successors are recorded in LLVM's order, which is the written order but for
   catchswitch. */

terminator
  : "ret"[op] "void"[type]            { $$ = $op; builder.own_type({void_type, @type}); }
  | "ret"[op] type value              { $$ = $op; builder.own_type({$type, @type}); builder.typed({$type, @type}, $value); }
  | "br" next
  | "br" condition "," if_true "," if_false
  | "switch" switch_cases "]"
  | "indirectbr" typed_value "," "[" indirect_targets "]"
  | "invoke" call_site "to" next "unwind" handler
  | "callbr" call_site "to" next "[" indirect_targets "]"
  | "resume" typed_value
  | "catchswitch"[op] "within" pad "[" catch_targets "]" unwinding  { $$ = $op; builder.catch_switch(); }
  | "catchret" "from" pad "to" next
  | "cleanupret" "from" pad unwinding
  | "unreachable"
  | "unwind"
  ;

condition: type value                 { builder.typed({$type, @type}, $value); };
block: "label" LOCAL_NAME[name]       { @$ = @name; };

next: block                           { builder.successor(@1, EdgeKind::plain); };
if_true: block                        { builder.successor(@1, EdgeKind::if_true); };
if_false: block                       { builder.successor(@1, EdgeKind::if_false); };
handler: block                        { builder.successor(@1, EdgeKind::unwind); };
indirect: block                       { builder.successor(@1, EdgeKind::abnormal); };

switch_cases
  : typed_value "," block[to] "["                 { builder.successor(@to, EdgeKind::switch_default); }
  | switch_cases type constant "," block[to]      { builder.typed({$type, @type}, $constant);
                                                    builder.successor(@to, EdgeKind::switch_case, @constant); }
  ;

indirect_targets: %empty | some_indirect_targets;
some_indirect_targets: indirect | some_indirect_targets "," indirect;
catch_targets: next | catch_targets "," next;
unwinding: "unwind" "to" "caller" | "unwind" handler;

%%

void graph::llvm::Parser::report_syntax_error(const context& place) const {
  if (recovery != nullptr) recovery->note(place);
}

// Bison would call this only for a syntax_error.
void graph::llvm::Parser::error(const Span&, const std::string& message) {
  throw std::logic_error(message);
}
