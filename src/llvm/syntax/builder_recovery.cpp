// The Builder's calls for recovery from a syntax error.
#include <algorithm>

#include "llvm/syntax/builder.h"

namespace graph::llvm {
namespace {

template <class Fact>
void drop_facts_of(InstructionId id, std::vector<Fact>& facts) {
  if (!facts.empty() && facts.back().instruction == id) facts.pop_back();
}

}  // namespace

void Builder::abandon() {
  discard_statement();
  listed_types_.clear();
  if (in_function()) return;
  functions_.clear();
  facts_ = {};
  is_variadic_ = false;
}

void Builder::take_back_previous() {
  if (!in_function()) {
    auto& globals = module_.globals;
    if (!globals.empty() && globals.back().mention.span.begin >= previous_.begin) {
      globals.pop_back();
      parsed_.returns_value.pop_back();
    }
    auto& types = module_.type_definitions;
    if (!types.empty() && types.back().mention.span.begin >= previous_.begin) types.pop_back();
    if (!parsed_.strings.empty() && parsed_.strings.back().global == globals.next_id())
      parsed_.strings.pop_back();
    if (!lists_entities()) return;
    auto& entities = module_.entities->all;
    if (!entities.empty() && entities.back().span.begin >= previous_.begin) entities.pop_back();
    return;
  }
  functions_.remove_last_instruction();
  const InstructionId id = functions_.function().instructions.next_id();
  drop_facts_of(id, facts_.unclear_calls);
  drop_facts_of(id, facts_.locations);
  drop_facts_of(id, facts_.profiles);
  block_is_open_ = true;
  abandon();
}

void Builder::forget_uses(Offset start) {
  for (std::vector<Mention>* uses :
       {&parsed_.type_uses, &parsed_.metadata_uses, &parsed_.global_uses})
    while (!uses->empty() && uses->back().span.begin >= start) uses->pop_back();
  auto& nodes = parsed_.metadata;
  while (!nodes.empty() && nodes.back().mention.span.begin >= start) nodes.pop_back();
}

void Builder::shorten_previous(Offset end) {
  Span& span = functions_.function().instructions.back().span;
  span.end = std::min(span.end, end);
  while (!facts_.words.empty() && facts_.words.back().span.begin >= end) facts_.words.pop_back();
}

void Builder::broken_instruction(Span name, Operation operation, Span text) {
  is_broken_ = true;
  instruction(name, operation, text, text.end);
}

void Builder::broken_header(Span name) {
  header(name, Linkage::public_, {});
  facts_.has_broken_header = true;
}

Offset Builder::end_of_body() const {
  const Function& function = functions_.function();
  Offset end = function.span.end;
  if (!function.blocks.empty()) end = function.blocks.back().label.span.end;
  return function.instructions.empty() ? end : std::max(end, function.instructions.back().span.end);
}

Place Builder::place() const {
  if (!in_function()) return Place::top_level;
  if (functions_.function().blocks.empty()) return Place::body_start;
  return block_is_open_ ? Place::in_block : Place::after_terminator;
}

}  // namespace graph::llvm
