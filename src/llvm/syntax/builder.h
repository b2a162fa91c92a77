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
  void variable(Span name, Linkage, GlobalKind, StatedType, OperandId value = no_id<OperandId>,
                Span value_span = {});
  void external_variable(Span name, Linkage, GlobalKind, StatedType);
  void alias(Span name, Linkage, GlobalKind, StatedType, OperandId target);
  void type_definition(Span name, TypeId body, Span whole);
  void metadata_definition(Span name, bool is_distinct, Span node);
  void parameter(TypeId, Span name);
  void variadic() { is_variadic_ = true; }
  void header(Span name, Linkage, StatedType result);
  void declaration();
  void start_function(Span header);
  /// Whether the body of the function just started could be skipped.
  [[nodiscard]] bool can_skip_body() const;
  void note_skipped_body() { functions_.function().is_skipped = true; }
  void end_function(Span close);
  void end_entity(Span entity);

  // What only Part::entities records (builder_entities.cpp)
  void target(Span key, Span whole);
  void setting(std::string_view name, Span whole);
  void comdat_definition(Span name, Span whole);
  void attribute_group(Span name, Span braces, Span whole);
  /// For a flag or an attribute, with its arguments.
  void qualifier(Span whole, TagKind usual) {
    if (lists_entities()) tag_qualifier(whole, usual);
  }

  // Statements (builder_statements.cpp)
  void label(Span);
  void instruction(Span name, Operation, Span text, Offset end_of_attachments);
  void debug_record(Span);
  void discard_statement();
  /// Adds the statements from `start` on that the cache knows, and returns where the next one
  /// starts.
  Offset recall(Offset start, Offset end_of_piece);

  // Types (builder_types.cpp)
  TypeId simple_type(SimpleType, Span);
  TypeId opaque_type(Span spelling) { return simple_type({TypeKind::opaque, 0}, spelling); }
  TypeId named_type(Span name);
  TypeId with_suffix(StatedType base, Suffix, Span suffix);
  TypeId sequence(TypeKind, Span size, TypeId element);
  /// Keeps a field or a parameter until the type that lists it is complete.
  void list_type(TypeId type) { listed_types_.push_back(type); }
  TypeId structure(TypeKind, std::uint32_t fields);
  void expect_times(Span word);

  // Operands (builder_operands.cpp). Each is recorded only if operands were asked for.
  OperandId operand(OperandKind kind, Span span, Role role = Role::value) {
    return parts_.has(Part::operands) ? record_operand(kind, span, role) : no_id<OperandId>;
  }
  /// For an operand whose parts are the operands that lie within its span.
  OperandId aggregate(Span);
  OperandId expression(Opcode, Span);
  OperandId address_expression(Opcode, Span);
  OperandId block_address(Span function, Span label, Span whole);
  OperandId inline_assembly(Span);
  OperandId metadata_operand(Span node) { return operand(OperandKind::metadata, node); }
  TypedOperand typed(StatedType type, OperandId operand) {
    if (parts_.has(Part::types) && operand != no_id<OperandId>) operand_types_[operand] = type;
    return {type.id, operand};
  }
  void use_as(OperandId, Role);
  void use_metadata(Span id);
  void attach(Span kind, Span node, Span whole);
  void flag(Span word) { record_word(word, OpenWord::Kind::flag); }
  void attribute(Span word) { record_word(last_word_ = word, OpenWord::Kind::attribute); }
  void opcode_word(Span word) { record_word(word, OpenWord::Kind::opcode); }

  // Parts of particular instructions (builder_operands.cpp)
  /// Records the type that the instruction names for itself, and returns its id.
  TypeId own_type(StatedType type) { return (own_type_ = type).id; }
  Operation compare(Opcode, Span predicate, TypeId, OperandId second);
  Operation cast(Opcode, OperandId from, StatedType to);
  void allocation_size(Span size) { statement_.head.allocated_type.end = size.end; }
  Operation allocate(Opcode, StatedType);
  TypeId load(StatedType, OperandId pointer);
  TypeId element_pointer(StatedType, TypedOperand base, bool has_scalar_indices);
  void old_style_pointer(StatedType, OperandId pointer, Role);
  [[nodiscard]] bool is_integer(TypeId type) const {
    return types_.kind(type) == TypeKind::integer;
  }
  [[nodiscard]] TypeId element_of(TypeId type) const { return types_.first_part(type); }
  TypeId token_type();
  TypeId incoming(TypeId, OperandId value, Span block);
  TypeId call(StatedType, OperandId callee, Span callee_span);
  void successor(Span label, EdgeKind, Span case_value = {});
  Operation catch_switch(Opcode);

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
  void broken_instruction(Span name, Operation, Span text);
  void broken_header(Span name);
  /// Just after the function's `{`; 0 outside a function.
  [[nodiscard]] Offset start_of_body() const { return functions_.function().span.end; }
  /// Where the text of the function read so far ends.
  [[nodiscard]] Offset end_of_body() const;
  [[nodiscard]] bool is_type_name(Span name) { return type_names_.contains(mention(name).name); }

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

  void record_word(Span word, OpenWord::Kind kind) {
    if (verifies()) words_.push_back({word, kind});
  }
  OperandId record_operand(OperandKind, Span, Role);
  OperandId add_composite(OperandKind, Span);
  Operand finish_operand(OperandId);
  TypeId plain_pointer();
  TypeId pointer_to(StatedType target);
  TypeId in_address_space(TypeId, Span space);
  TypeId function_type(TypeId result, ParameterTypes);
  TypeId take_listed(const Type&, std::size_t count);
  void reject(Span, const std::string& message);
  void reject_name(Span name, Span operation);

  Mention mention_with_sigil(Span);
  void add_entity(EntityKind, Identity, Mention, Span whole, Span body = {});
  void add_metadata_entity(Span name, Span node, bool is_distinct);
  void add_tag(Span, TagKind);
  void tag_qualifier(Span whole, TagKind usual);
  void tag_attachment(Span kind, Span node, Span whole);

  void add_global(const Global&, bool returns_value);
  void add_function_global(FunctionId body);
  void end_part_outside_bodies();

  /// Adds `statement_` to the AST, whether the parser or the cache has filled it in.
  void add_statement();
  void add_metadata_definition();
  void add_instruction();
  void add_result();
  void classify_arguments(std::string_view callee);
  void record_facts(InstructionId);
  void open_block(const Mention& label);
  void learn_and_add_statement(Offset end);

  ParsedModule& parsed_;
  Module& module_;
  TypeTable& types_;
  Parts parts_;
  const Wanted& wanted_;
  StatementCache* cache_;
  std::unordered_set<Name> type_names_;

  // Types
  std::array<TypeId, 129> integer_types_{};  // by width, once they are interned
  TypeId plain_pointer_ = unknown_type;
  std::vector<TypeId> listed_types_;
  Span address_space_;  // the latest, which belongs to the `*` that follows it

  // The function being read
  FunctionBuilder functions_;
  FunctionFacts facts_;
  Linkage linkage_ = Linkage::public_;
  TypeId result_type_ = unknown_type;
  bool is_variadic_ = false;
  bool block_is_open_ = false;

  // The statement or entity being read. What depends on types stands apart from the Statement,
  // since a line's shape does not determine it.
  Statement statement_;
  IdVector<OperandId, StatedType> operand_types_;
  StatedType own_type_;
  TypeId statement_result_ = unknown_type;
  TypeId unclear_call_type_ = unknown_type;
  std::vector<OpenWord> words_;
  Span last_word_;
  Span first_assembly_;
  bool is_broken_ = false;
  Span previous_;
};

}  // namespace graph::llvm
