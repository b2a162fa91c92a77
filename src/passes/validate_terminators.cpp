#include "passes/validate_terminators.h"

#include "support/text.h"

namespace graph {
namespace {

bool is_unfinished(const Function& function, const Block& block) {
  return block.needs_terminator &&
         (block.instructions.empty() ||
          !function.instructions[block.instructions.back()].is_terminator);
}

Offset end_of(const Function& function, const Block& block) {
  return block.instructions.empty() ? block.label.span.end
                                    : function.instructions[block.instructions.back()].span.end;
}

std::string advice(const Module& module, const Function& function, BlockId block) {
  const auto next = id_at<BlockId>(index_of(block) + 1);
  if (next == function.blocks.next_id()) return "add a return or a branch";
  return "add a return, or a branch such as to " +
         quote(module.notation.spell(function.blocks[next].label.name, Scope::label));
}

}  // namespace

void validate_terminators(const Module& module, const Function& function,
                          Diagnostics& diagnostics) {
  for (const BlockId id : function.blocks.ids()) {
    const Block& block = function.blocks[id];
    if (!is_unfinished(function, block)) continue;
    if (block.instructions.empty() && block.label.span.empty())
      diagnostics.error("missing-terminator", block.label.span,
                        "the function's body is empty; it needs a return at least");
    else
      diagnostics.error("missing-terminator", Span::at(end_of(function, block)),
                        "block {} has no terminator; {}", quote(block.label.name.str()),
                        advice(module, function, id));
  }
}

}  // namespace graph
