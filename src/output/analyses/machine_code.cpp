// Shows what the input says about a block besides its code, and which instructions form a bundle.
#include "output/analyses/analyses.h"

namespace graph {

void annotate_machine_code(const AnalysisInput& input, Annotations& annotations) {
  if (!input.module.rules.is_machine_code() || input.options.labels != Labels::full) return;
  for (const BlockRemark& remark : input.function.remarks)
    annotations.blocks[remark.block].add_text(remark.text, Annotation::Position::before);
  for (const InstructionId id : input.function.instructions.ids())
    if (input.function.instructions[id].is_bundled)
      annotations.instructions[id].marks.add(Mark::bundled);
}

}  // namespace graph
