#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "ast/builder.h"
#include "llvm/notation.h"
#include "llvm/syntax/parsed_module.h"
#include "llvm/syntax/semantic_value.h"
#include "llvm/syntax/statement_cache.h"

namespace graph::llvm {

/// Where the parser stands.
enum class Place : std::uint8_t { top_level, body_start, in_block, after_terminator };

/// What the grammar's actions call. The calls for the parts of a statement fill in a Statement, and
/// the call for the whole one adds that to the AST. The Builder judges only the few words that the
/// grammar leaves open and every command depends on.
class Builder {
 public:
  /// `cache` may be null.
  Builder(ParsedModule&, const Wanted&, StatementCache* cache);

  // The module (builder_module.cpp)
  void variable(Span name, Linkage, GlobalKind, StatedType, OperandId value = no_id<OperandId>);
  void external_variable(Span name, Linkage, GlobalKind, StatedType);
  void alias(Span name, Linkage, GlobalKind, StatedType, OperandId target);
  void old_style_alias(Span name, Linkage, GlobalKind, StatedType, OperandId target);
  void type_definition(Span name, TypeId body, Span whole);
  void metadata_definition(Span name, bool is_distinct, Span node);
  void parameter(TypeId, Span name);
  void variadic() { is_variadic_ = true; }
  void personality() { facts_.has_personality = true; }
  void header(Span name, Linkage, StatedType result);
  void declaration();
  void start_function(Span header);
  /// Adds the header that the cache knows at `start`, and returns where its `{` is.
  Offset recall_header(Offset start, Offset end_of_piece);
  /// Whether the body of the function just started could be skipped.
  [[nodiscard]] bool can_skip_body() const;
  void note_skipped_body() { functions_.function().is_skipped = true; }
  void end_function(Span close);
  void end_entity(Span entity);

  /// Records the first place where the text has a form of syntax that only some releases read.
  void note(Construct construct, Span span) {
    is_usual_ = false;
    note_usual(construct, span);
  }

  // The other entities, which few commands need (builder_entities.cpp)
  void target(Span key, Span value, Span whole);
  /// For the keyword of a setting that must come before all definitions.
  void preamble(Span keyword) { parsed_.preamble.push_back(keyword); }
  void setting(std::string_view name, Span whole);
  void comdat_definition(Span name, Span whole);
  void attribute_group(Span name, Span braces, Span whole);
  /// For a flag or an attribute, with its arguments.
  void qualifier(Span whole, TagKind usual) {
    if (lists_entities()) tag_qualifier(whole, usual);
  }

  // Statements (builder_statements.cpp)
  void label(Span);
  void instruction(Span name, Opcode, Span text, Offset end_of_attachments);
  void debug_record(Span);
  void discard_statement();
  /// Adds the statements from `start` on that the cache knows, and returns where the next one
  /// starts.
  Offset recall(Offset start, Offset end_of_piece);

  // Types (builder_types.cpp)
  TypeId simple_type(SimpleType, Span);
  TypeId opaque_type(Span spelling) { return simple_type({TypeKind::opaque, 0}, spelling); }
  TypeId label_type() { return types_.intern({TypeKind::opaque, 0, Name("label")}); }
  TypeId target_type(Span);
  TypeId named_type(Span name);
  TypeId with_suffix(StatedType base, Suffix, Span suffix);
  TypeId sequence(TypeKind, Span size, TypeId element, Span whole);
  /// Keeps a field or a parameter until the type that lists it is complete.
  void list_type(TypeId type) { listed_types_.push_back(type); }
  TypeId structure(TypeKind, std::uint32_t fields, Span whole);
  void expect_times(Span word);
  [[nodiscard]] bool is_label(TypeId type) const {
    return types_[type].name == Name("label") && types_.kind(type) == TypeKind::opaque;
  }
  /// For the address space of a global, a function, a call or an alloca.
  void own_address_space(Span space) { own_pointer_ = pointer_in(space); }

  // Operands (builder_operands.cpp). Each is recorded only if operands were asked for.
  OperandId operand(OperandKind kind, Span span, Role role = Role::value) {
    return parts_.has(Part::operands) ? record_operand(kind, span, role) : no_id<OperandId>;
  }
  /// For an operand whose parts are the operands that lie within its span.
  OperandId aggregate(CompositeKind, Span);
  OperandId expression(Opcode, Span);
  OperandId address_expression(Opcode, Span flags, StatedType own_type, Span);
  OperandId block_address(Span function, Span label, Span whole);
  OperandId inline_assembly(Span);
  void float_literal(Span);
  TypedOperand label_value(Span name);
  void metadata_operand(Span node);
  void wrap_in_metadata(TypedOperand);
  TypedOperand typed(StatedType type, OperandId operand) {
    if (parts_.has(Part::types) && operand != no_id<OperandId>) operand_types_[operand] = type;
    return {type.id, operand};
  }
  void use_as(OperandId, Role);
  void use_metadata(Span id);
  void attach(Span kind, Span node, Span whole);
  void word(Span span, WordKind kind) {
    if (parts_.has_any({Part::verification, Part::semantics})) words_.push_back({span, kind});
  }
  void flag(Span span) { word(span, WordKind::flag); }
  void attribute(Span span) { word(last_word_ = span, WordKind::attribute); }

  // Parts of particular instructions (builder_operands.cpp)
  /// Records the type that the instruction names for itself.
  void own_type(StatedType type) { own_type_ = type; }
  void predicate(Opcode, Span);
  void cast(Opcode, OperandId from, StatedType to);
  void allocation_size(Span size) { end_of_count_ = size.end; }
  void allocate(StatedType);
  void pointer_operand(StatedType pointee, OperandId pointer, Role);
  void old_style_pointer(StatedType, OperandId pointer, Role);
  void pad(OperandId);
  TypeId incoming(TypeId, OperandId value, Span block);
  void call(StatedType, OperandId callee, Span callee_span);
  void successor(Span label, EdgeKind, Span case_value = {});
  void catch_switch();

  // For recovery from a syntax error (builder_recovery.cpp)
  [[nodiscard]] Place place() const;
  /// The instruction or entity that ends last, if the parser has read nothing else since.
  [[nodiscard]] Span previous() const { return previous_; }
  /// Forgets a half-read statement or entity.
  void abandon();
  /// Forgets the previous instruction or entity, so that it can be recorded again as broken.
  void take_back_previous();
  /// Forgets the types and metadata that the text from `start` on seemed to use.
  void forget_uses(Offset start);
  /// Ends the previous instruction at `end`, because what follows was not its attribute after all.
  void shorten_previous(Offset end);
  void broken_instruction(Span name, Opcode, bool has_result, Span text);
  void broken_header(Span name);
  /// Just after the function's `{`; 0 outside a function.
  [[nodiscard]] Offset start_of_body() const { return functions_.function().span.end; }
  /// Where the text of the function read so far ends.
  [[nodiscard]] Offset end_of_body() const;
  [[nodiscard]] bool is_type_name(Span name);
  /// Goes on after other pieces have been merged into the module.
  void resume_after_merge() { previous_ = {}; }

 private:
  [[nodiscard]] std::string_view text(Span span) const { return slice(module_.text, span); }
  [[nodiscard]] bool in_function() const { return !functions_.function().span.empty(); }
  [[nodiscard]] bool verifies() const { return parts_.has(Part::verification); }
  [[nodiscard]] bool lists_entities() const { return parts_.has(Part::entities); }

  Mention mention(Span span) {
    if (span.empty()) return {{}, span};
    // Recovery also brings names that lack their sigil.
    const char first = module_.text[span.begin];
    const Offset start = span.begin + (first == '%' || first == '@' ? 1 : 0);
    return {parse_name(text({start, span.end}), module_.strings), span};
  }
  Mention metadata_mention(Span);

  OperandId record_operand(OperandKind, Span, Role);
  void set_fact(Statement::Fact::Kind, Span);
  OperandId add_composite(Composite, Span);
  Operand finish_operand(OperandId);
  TypeId plain_pointer();
  TypeId pointer_in(Span space);
  std::uint64_t number_of_address_space(Span space);
  TypeId pointer_to(StatedType target, Span star);
  TypeId written(TypeId, Span);
  TypeId in_address_space(TypeId, Span space);
  TypeId function_type(TypeId result, ParameterTypes);
  TypeId take_listed(const Type&, std::size_t count);
  /// For the forms that are noted again for a line from the cache.
  void note_usual(Construct construct, Span span) {
    Span& first = parsed_.first_uses[static_cast<std::size_t>(construct)];
    if (first.empty()) first = span;
  }
  void reject(Span, const std::string& message);
  void reject_name(Span name, Span operation);

  Mention mention_with_sigil(Span);
  void add_entity(EntityKind, Identity, Mention, Span whole, Span body = {});
  void add_metadata_entity();
  void add_tag(Span span, TagKind kind) { statement_.tags.push_back({span, kind}); }
  void add_tags();
  void add_block_addresses();
  void tag_qualifier(Span whole, TagKind usual);
  void tag_attachment(Span kind, Span node, Span whole);

  void add_global(const Global&, GlobalFacts, OperandId value = no_id<OperandId>);
  void add_function_global(FunctionId body);
  void end_part_outside_bodies();

  /// Adds `statement_` to the AST, whether the parser or the cache has filled it in.
  void add_statement();
  void add_metadata_definition();
  void add_instruction();
  void finish_instruction(Span name, Opcode, Span text, Offset end_of_attachments);
  void add_result();
  void classify_arguments(std::string_view callee);
  void record_facts(InstructionId);
  void keep_composites(std::size_t earlier_operands, std::vector<Composite>& kept) const;
  void open_block(const Mention& label);
  void learn_and_add_statement(Offset end);

  // For the cache (builder_details.cpp)
  /// A recalled line reports nothing, so one that may have had an error is not kept.
  [[nodiscard]] bool may_learn() const {
    return cache_ != nullptr && parsed_.diagnostics.all().empty();
  }
  void learn_header(Span header);
  void add_recalled_header();
  /// Returns false if the cache must not keep the statement.
  bool keep_details();
  bool keep_type(StatedType, Statement::Detail::Kind, OperandId);
  void recall_details();
  StatedType recall_type(const Statement::Detail&);
  [[nodiscard]] TypeId implied_type() const;

  ParsedModule& parsed_;
  Module& module_;
  TypeTable& types_;
  Parts parts_;
  const Wanted& wanted_;
  StatementCache* cache_;
  std::unordered_set<Name> type_names_;  // of the first `named_types_` definitions
  std::size_t named_types_ = 0;

  // Types
  std::array<TypeId, 129> integer_types_{};  // by width, once they are interned
  TypeId plain_pointer_ = unknown_type;
  std::vector<TypeId> listed_types_;
  std::vector<bool> is_written_;  // by a type's id
  Span address_space_;            // the latest, which belongs to the `*` that follows it

  // The function being read
  FunctionBuilder functions_;
  FunctionFacts facts_;
  Linkage linkage_ = Linkage::public_;
  TypeId result_type_ = unknown_type;
  TypeId function_pointer_ = unknown_type;  // if the header names an address space
  bool is_variadic_ = false;
  bool block_is_open_ = false;

  // The statement or entity being read. What depends on types stands apart from the Statement,
  // since a line's shape does not determine it.
  Statement statement_;
  IdVector<OperandId, StatedType> operand_types_;
  StatedType own_type_;
  TypeId own_pointer_ = unknown_type;  // if it names an address space
  std::vector<Composite> composites_;
  TypeId unclear_call_type_ = unknown_type;
  std::vector<Word> words_;
  Offset end_of_count_ = 0;  // of an alloca
  Span last_word_;
  Span first_assembly_;
  bool is_usual_ = true;  // no action has recorded anything that Statement::details cannot hold
  bool is_broken_ = false;
  Span previous_;
};

}  // namespace graph::llvm
