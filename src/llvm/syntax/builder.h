#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "llvm/notation.h"
#include "llvm/syntax/draft.h"
#include "llvm/syntax/semantic_value.h"

namespace graph::llvm {

/// Where the parser stands.
enum class Place : std::uint8_t { top_level, body_start, in_block, after_terminator };

/// What the grammar's actions call. It fills a Draft, and judges no more than the few words that
/// the grammar leaves open. The calls made for every operand are inline.
class Builder {
 public:
  Builder(Draft& draft, Depth depth, const Wanted& wanted);

  // The module
  void variable(Span name, GlobalKind kind, Span type, Span value = {});
  void external_variable(Span name, GlobalKind kind, Span type);
  void alias(Span name, GlobalKind kind, Span type, Value target);
  void type_definition(Span name, Type body, Span body_span);
  void metadata_definition(Span name);
  void declaration();
  void end_entity(Span entity);

  // Functions
  void parameter(Type type, Span name);
  void header(Span name, Type result, Span result_span);
  void start_function(Span header);
  /// Whether the body of the function just started could be skipped.
  [[nodiscard]] bool can_skip_body() const;
  void note_skipped_body() { function_.is_skipped = true; }
  void label(Span label);
  void instruction(Span name, Operation operation, Span text);
  void plain_instruction(Span name, Opcode opcode, Span text);
  void debug_record(Span record);
  void end_function(Span close);

  // Types
  Type named_type(Span name);
  Type sequence(TypeKind kind, Span size, Type item);
  void expect_times(Span word);

  // Operands
  Value local(Span name, Use use = Use::value) { return operand(name, Scope::local, use); }
  Value global(Span name, Use use = Use::value) { return operand(name, Scope::global, use); }
  void use_metadata(Span id) {
    if (depth_ == Depth::rules) draft_.metadata_uses.push_back(metadata_mention(id));
  }
  void use_as(Value value, Use use) {
    if (value.operand != no_id<OperandId>) function_.operands[value.operand].use = use;
  }
  TypedValue typed(Type type, Value value) {
    if (depth_ == Depth::rules) state_type(type, value);
    return {type, value};
  }
  TypedValue phrase(Phrase phrase, Span span) {
    return {phrase.type, depth_ == Depth::flow ? no_name : value_at({phrase.value, span.end})};
  }
  void argument(TypedValue typed) { argument(typed.type, typed.value); }
  void argument(Type type, Value value) {
    if (depth_ != Depth::flow) arguments_.push_back(typed(type, value).value);
  }
  void discard_operands();

  // Words that the grammar leaves open
  void flag(Span word) {
    if (depth_ == Depth::rules) flags_.push_back(word);
  }
  void attribute(Span word) {
    if (depth_ == Depth::rules) attributes_.push_back(word);
  }

  // Parts of particular instructions
  void demand(Demand::Kind kind, Type found, Span span, Type wanted = unknown_type,
              Span value = {});
  Operation compare(Opcode opcode, Span predicate, Type type, Value second);
  Operation cast(Opcode opcode, TypedValue from, Type to);
  void allocation_size(Span size) { allocation_size_ = size; }
  Operation allocate(Opcode opcode, Span type);
  Type load(Type type, Value pointer);
  Type element_pointer(TypedValue base, Type result);
  void old_style_pointer(Type type, Span type_span, Value pointer, Use use);
  Type incoming(Type type, Value value, Span value_span, Span block);
  Type call(Type type, Span type_span, Value callee, Span callee_span);
  void successor(Span label, EdgeKind kind, Span case_value = {});
  void branch(Branches targets);
  Type switch_default(Type type, Span type_span, Span label);
  Type switch_case(Type switched, Type type, Span type_span, Span value, Span label);
  Operation catch_switch(Opcode opcode);

  // For recovery from a syntax error
  [[nodiscard]] Place place() const;
  /// The instruction or entity that ends last, if the parser has read nothing else since.
  [[nodiscard]] Span previous() const { return previous_; }
  /// Forgets a half-read statement or entity.
  void abandon();
  /// Forgets the previous instruction or entity, so that it can be recorded again as broken.
  void take_back_previous();
  /// Forgets the types and metadata that the text from `start` on seemed to use.
  void forget_uses(Offset start);
  /// Ends the previous instruction at `end`: what follows was not its attribute after all.
  void shorten_previous(Offset end);
  void broken_instruction(Span name, Operation operation, Span text);
  /// Just after the function's `{`; 0 outside a function.
  [[nodiscard]] Offset start_of_body() const { return function_.span.end; }
  /// Where the text of the function read so far ends.
  [[nodiscard]] Offset end_of_body() const;
  [[nodiscard]] bool is_type_name(Span name) { return type_names_.contains(mention(name).name); }

 private:
  [[nodiscard]] std::string_view text(Span span) const { return slice(draft_.module.text, span); }
  [[nodiscard]] bool in_function() const { return !function_.span.empty(); }
  Mention mention(Span span) {
    if (span.empty()) return {{}, span};
    // Recovery also brings names that lack their sigil.
    const char first = draft_.module.text[span.begin];
    const Offset start = span.begin + (first == '%' || first == '@' ? 1 : 0);
    return {parse_name(text({start, span.end}), draft_.module.strings), span};
  }
  Mention metadata_mention(Span span);
  Name leading_name(Type type, Span span);

  Value operand(Span name, Scope scope, Use use) {
    return depth_ == Depth::flow ? no_name : Value{record_operand(name, scope, use)};
  }
  Value value_at(Span span);
  OperandId record_operand(Span name, Scope scope, Use use);
  void state_type(Type type, Value value);
  void reject(Span span, const std::string& message);
  void classify_arguments(std::string_view callee);
  void add_global(Global global, bool returns_value);
  void move_uses_to_module();
  void open_block(Mention label);
  Instruction& add_instruction(Span name, Operation operation, Span text);
  void reject_name(Span name, Span operation);
  void reset_function();

  Draft& draft_;
  Depth depth_;
  const Wanted& wanted_;
  std::unordered_set<Name> type_names_;

  // The function being read. Its vectors serve every function in turn, and so seldom grow.
  Function function_;
  FunctionFacts facts_;
  bool block_is_open_ = false;

  // The statement being read
  Span previous_;
  OperandId first_operand_{};
  SuccessorId first_successor_{};
  Span allocation_size_;
  Unnamed call_{};
  bool is_call_ = false;
  bool is_debug_note_ = false;
  bool is_broken_ = false;
  std::vector<Value> arguments_;
  std::vector<Span> flags_;
  std::vector<Span> attributes_;
};

}  // namespace graph::llvm
