// The Builder's calls for recovery from a syntax error.
#include <algorithm>

#include "llvm/syntax/builder.h"

namespace graph::llvm {

void Builder::abandon() {
  discard_operands();
  function_.successors.drop_from(first_successor_);
  arguments_.clear();
  flags_.clear();
  attributes_.clear();
  call_ = {};
  is_call_ = false;
  is_debug_note_ = false;
  if (!in_function()) reset_function();
}

void Builder::take_back_previous() {
  if (!in_function()) {
    auto& globals = draft_.module.globals;
    if (!globals.empty() && globals.back().mention.span.begin >= previous_.begin) {
      globals.pop_back();
      draft_.returns_value.pop_back();
    }
    if (!draft_.types.empty() && draft_.types.back().mention.span.begin >= previous_.begin)
      draft_.types.pop_back();
    return;
  }
  const InstructionId id = function_.instructions.ids().back();
  first_operand_ = function_.instructions[id].operands.first;
  first_successor_ = function_.blocks.back().successors.first;
  function_.instructions.pop_back();
  if (depth_ == Depth::rules) facts_.typing.results.pop_back();
  if (!facts_.unnamed.empty() && facts_.unnamed.back().instruction == id) facts_.unnamed.pop_back();
  block_is_open_ = true;
  abandon();
}

void Builder::forget_uses(Offset start) {
  for (std::vector<Mention>* uses : {&draft_.type_uses, &draft_.metadata_uses, &draft_.global_uses,
                                     &draft_.metadata_definitions})
    while (!uses->empty() && uses->back().span.begin >= start) uses->pop_back();
}

void Builder::shorten_previous(Offset end) {
  Span& span = function_.instructions.back().span;
  span.end = std::min(span.end, end);
}

void Builder::broken_instruction(Span name, Operation operation, Span text) {
  is_broken_ = true;
  const bool jumps = first_successor_ != function_.successors.next_id();
  Instruction& added = add_instruction(name, operation, text);
  added.is_terminator = added.is_terminator || jumps;
  block_is_open_ = !added.is_terminator;
}

Offset Builder::end_of_body() const {
  Offset end = function_.span.end;
  if (!function_.blocks.empty()) end = function_.blocks.back().label.span.end;
  return function_.instructions.empty() ? end
                                        : std::max(end, function_.instructions.back().span.end);
}

Place Builder::place() const {
  if (!in_function()) return Place::top_level;
  if (function_.blocks.empty()) return Place::body_start;
  return block_is_open_ ? Place::in_block : Place::after_terminator;
}

}  // namespace graph::llvm
