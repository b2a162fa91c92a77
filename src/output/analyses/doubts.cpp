// Says where the input leaves edges out, as some dumps of GCC and some .mir files do.
#include "output/analyses/analyses.h"

namespace graph {

void annotate_doubts(const AnalysisInput& input, Annotations& annotations) {
  using enum Annotation::Position;
  const Function& function = input.function;
  if (function.has_doubts) annotations.notes.emplace_back("the input leaves some edges in doubt");
  for (const BlockId id : function.blocks.ids()) {
    if (function.blocks[id].has_hidden_predecessors)
      annotations.blocks[id].add_text("(sources unknown)", before, Mark::doubt);
    if (function.blocks[id].has_hidden_successors)
      annotations.blocks[id].add_text("(targets unknown)", after, Mark::doubt);
  }
}

}  // namespace graph
