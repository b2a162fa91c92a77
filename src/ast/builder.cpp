#include "ast/builder.h"

namespace graph {

void FunctionBuilder::drop_from(InstructionId instruction, DefinitionId definition,
                                OperandId operand) {
  function_.instructions.drop_from(instruction);
  function_.definitions.drop_from(definition);
  if (function_.operands.was_requested()) function_.operands->drop_from(operand);
  if (function_.places.was_requested()) function_.places->drop_from(instruction);
  if (has_types()) {
    function_.types->instructions.drop_from(instruction);
    function_.types->definitions.drop_from(definition);
    function_.types->operands.drop_from(operand);
  }
  first_result_ = definition;
  first_operand_ = operand;
}

void FunctionBuilder::remove_last_instruction() {
  const Instruction last = function_.instructions.back();
  drop_from(function_.instructions.ids().back(), last.results.first, last.operands.first);
  Block& block = function_.blocks.back();
  block.instructions.last = function_.instructions.next_id();
  block.successors.last = block.successors.first;
  function_.successors.drop_from(block.successors.first);
}

Function FunctionBuilder::finish() {
  Function finished = function_;  // a copy has no spare capacity
  clear();
  return finished;
}

void FunctionBuilder::clear() {
  drop_from({}, {}, {});
  function_.blocks.clear();
  function_.successors.clear();
  function_.remarks.clear();
  if (function_.locals.was_requested()) function_.locals->clear();
  if (function_.declarations.was_requested()) function_.declarations->clear();
  set_result_type({});
  function_.mention = {};
  function_.span = function_.header = {};
  function_.parameters = {};
  function_.has_doubts = function_.is_skipped = false;
}

}  // namespace graph
