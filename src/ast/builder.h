#pragma once

#include "ast/function.h"

namespace graph {

/// Builds one function after another, for every reader. An instruction's results and operands come
/// first, and add_instruction then claims them. What was not asked for is dropped here, so a reader
/// needs a test of its own only to save work.
class FunctionBuilder {
 public:
  explicit FunctionBuilder(Parts parts) : function_(parts) {}

  /// The function so far. The reader sets its name, spans and flags here.
  [[nodiscard]] Function& function() { return function_; }
  [[nodiscard]] const Function& function() const { return function_; }

  void set_result_type(StatedType type) {
    if (has_types()) function_.types->result = type;
  }

  void add_parameter(const Mention& name, TypeId type = unknown_type) {
    add_result(name, type);
    first_result_ = function_.parameters.last = function_.definitions.next_id();
  }

  void add_local(const Local& local) {
    if (function_.locals.was_requested()) function_.locals->add(local);
  }

  Block& begin_block(const Mention& label) {
    const InstructionId instruction = function_.instructions.next_id();
    const SuccessorId successor = function_.successors.next_id();
    function_.blocks.add({label, {instruction, instruction}, {successor, successor}});
    return function_.blocks.back();
  }

  /// Adds an edge out of the latest block.
  void add_successor(const Successor& successor) {
    function_.successors.add(successor);
    function_.blocks.back().successors.last = function_.successors.next_id();
  }

  void add_result(const Mention& name, TypeId type = unknown_type) {
    function_.definitions.add(name);
    if (has_types()) function_.types->definitions.add(type);
  }

  void add_operand(const Operand& operand, StatedType type = {}) {
    if (function_.operands.was_requested()) function_.operands->add(operand);
    if (has_types()) function_.types->operands.add(type);
  }

  /// Adds an instruction to the latest block. The reader sets its flags in the result.
  Instruction& add_instruction(Span span, OpcodeId opcode, StatedType own_type = {}) {
    const OperandId operands_end =
        function_.operands.was_requested() ? function_.operands->next_id() : first_operand_;
    const DefinitionId results_end = function_.definitions.next_id();
    Instruction& added = function_.instructions.add_default();
    added.span = span;
    added.results = {first_result_, results_end};
    added.operands = {first_operand_, operands_end};
    added.opcode = opcode;
    first_result_ = results_end;
    first_operand_ = operands_end;
    function_.blocks.back().instructions.last = function_.instructions.next_id();
    if (has_types()) function_.types->instructions.add(own_type);
    if (function_.places.was_requested()) function_.places->add(no_id<PlaceId>);
    return added;
  }

  /// Removes the latest instruction with its results and operands, and the edges out of its block.
  void remove_last_instruction();

  /// Returns the function, and starts on the next. Its values are not bound yet; see bind_values.
  [[nodiscard]] Function finish();

  /// Starts on the next function, and drops this one.
  void clear();

 private:
  [[nodiscard]] bool has_types() const { return function_.types.was_requested(); }
  void drop_from(InstructionId, DefinitionId, OperandId);

  Function function_;  // its vectors serve every function in turn, and so seldom grow
  DefinitionId first_result_{};
  OperandId first_operand_{};
};

}  // namespace graph
