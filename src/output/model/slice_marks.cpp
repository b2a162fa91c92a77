#include "output/model/slice_marks.h"

namespace graph {

void annotate_slice(const Function& function,
                    const IdVector<InstructionId, dataflow::Membership>& members,
                    Annotations& annotations) {
  using enum dataflow::Membership;
  for (const BlockId block : function.blocks.ids()) {
    const IdRange<InstructionId> instructions = function.blocks[block].instructions;
    if (std::ranges::all_of(members[instructions], [](auto each) { return each == outside; })) {
      annotations.blocks[block].marks.add(Mark::outside_slice);
      continue;
    }
    for (const InstructionId id : instructions) {
      Annotation& annotation = annotations.instructions[id];
      annotation.marks.add(members[id] == outside ? Mark::outside_slice
                           : members[id] == sure  ? Mark::sliced
                                                  : Mark::maybe_sliced);
    }
  }
}

}  // namespace graph
