// Finds the blocks that the page can fold away.
#include "passes/rare_blocks.h"

#include "output/analyses/analyses.h"

namespace graph {

void annotate_rare_blocks(const AnalysisInput& input, Annotations& annotations) {
  if (input.function.blocks.size() < 2) return;
  const auto rarities = find_rare_blocks(input.function, input.flow.targets, input.flow.cfg);
  for (const BlockId block : rarities.ids())
    if (rarities[block] != Rarity::none) annotations.blocks[block].rarity = rarities[block];
}

}  // namespace graph
