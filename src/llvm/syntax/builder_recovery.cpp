// The Builder's calls for recovery from a syntax error.
#include <algorithm>

#include "llvm/syntax/builder.h"

namespace graph::llvm {
namespace {

template <class Fact>
void drop_facts_of(InstructionId id, std::vector<Fact>& facts) {
  if (!facts.empty() && facts.back().instruction == id) facts.pop_back();
}

template <class Item>
void drop_spans_from(Offset start, std::vector<Item>& items) {
  while (!items.empty() && items.back().span.begin >= start) items.pop_back();
}

void drop_composites_from(OperandId first, std::vector<Composite>& composites) {
  while (!composites.empty() && composites.back().operand >= first) composites.pop_back();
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
      parsed_.global_facts.pop_back();
    }
    auto& types = module_.type_definitions;
    if (!types.empty() && types.back().mention.span.begin >= previous_.begin) types.pop_back();
    named_types_ = std::min(named_types_, types.size());
    auto& constants = parsed_.constants;
    while (!constants.operands.empty() &&
           constants.operands.back().mention.span.begin >= previous_.begin) {
      constants.operands.pop_back();
      constants.types.pop_back();
    }
    drop_composites_from(constants.operands.next_id(), parsed_.composites);
    drop_spans_from(previous_.begin, parsed_.words);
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
  drop_spans_from(previous_.begin, facts_.words);
  if (parts_.has(Part::types))
    drop_composites_from(functions_.function().operands->next_id(), facts_.composites);
  block_is_open_ = true;
  abandon();
}

void Builder::forget_uses(Offset start) {
  drop_spans_from(start, parsed_.type_uses);
  drop_spans_from(start, parsed_.metadata_uses);
  drop_spans_from(start, parsed_.written_types);
  for (Span& use : parsed_.first_uses)
    if (use.begin >= start) use = {};
  auto& nodes = parsed_.metadata;
  while (!nodes.empty() && nodes.back().mention.span.begin >= start) nodes.pop_back();
}

void Builder::shorten_previous(Offset end) {
  Span& span = functions_.function().instructions.back().span;
  span.end = std::min(span.end, end);
  drop_spans_from(end, facts_.words);
}

void Builder::broken_instruction(Span name, Opcode opcode, bool has_result, Span text) {
  is_broken_ = true;
  statement_.head.has_result = has_result;
  finish_instruction(name, opcode, text, text.end);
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

bool Builder::is_type_name(Span name) {
  const auto& definitions = module_.type_definitions;
  for (; named_types_ < definitions.size(); ++named_types_)
    type_names_.insert(definitions[named_types_].mention.name);
  return type_names_.contains(mention(name).name);
}

Place Builder::place() const {
  if (!in_function()) return Place::top_level;
  if (functions_.function().blocks.empty()) return Place::body_start;
  return block_is_open_ ? Place::in_block : Place::after_terminator;
}

}  // namespace graph::llvm
