#include "passes/loop_summaries.h"

#include <algorithm>
#include <map>

namespace graph {
namespace {

class LoopSummarizer {
 public:
  LoopSummarizer(const Module& module, const Function& function, const Cfg& cfg)
      : module_(module), function_(function), cfg_(cfg) {}

  [[nodiscard]] InliningChain find_source(BlockId header, const Dominators& dominators,
                                          std::span<const BlockId> own_blocks) const {
    // Short of a noted start, compilers give a loop's line to the branches that close it. A `do`
    // loop has its last line there, so the earliest among those and the header's branch is taken.
    InstructionId best = last_placed_in(header);
    for (const BlockId latch : cfg_.predecessors[header]) {
      if (!is_back_edge(dominators, latch, header)) continue;
      if (InliningChain start = noted_start(latch); !start.empty()) return start;
      if (const InstructionId branch = last_placed_in(latch); line_of(branch) <= line_of(best))
        best = branch;
    }
    for (const BlockId block : own_blocks)
      if (best == no_id<InstructionId>) best = last_placed_in(block);
    return best == no_id<InstructionId> ? InliningChain()
                                        : inlining_chain(module_, function_, best);
  }

  void find_vector_width(std::span<const BlockId> own_blocks, LoopSummary& summary) const {
    std::map<std::pair<std::uint64_t, bool>, std::size_t> uses;
    for (const BlockId block : own_blocks) {
      for (const Instruction& instruction :
           function_.instructions[function_.blocks[block].instructions]) {
        for (const StatedType& stated : function_.types->operands[instruction.operands]) {
          const Type& type = module_.types[stated.id];
          if (type.kind == TypeKind::vector || type.kind == TypeKind::scalable_vector)
            ++uses[{type.size, type.kind == TypeKind::scalable_vector}];
        }
      }
    }
    std::size_t most = 0;
    for (const auto& [shape, count] : uses) {
      if (count < most) continue;
      most = count;
      std::tie(summary.vector_width, summary.is_scalable) = shape;
    }
  }

 private:
  [[nodiscard]] InliningChain noted_start(BlockId latch) const {
    const IdRange<InstructionId> code = function_.blocks[latch].instructions;
    const std::vector<LoopStart>& starts = *function_.loop_starts;
    const auto start = std::partition_point(
        starts.begin(), starts.end(), [&](LoopStart each) { return each.branch < code.first; });
    const bool is_noted = start != starts.end() && start->branch < code.last;
    return is_noted ? inlining_chain(module_, start->place) : InliningChain();
  }

  /// An instruction with no line counts as later than any other.
  [[nodiscard]] std::uint32_t line_of(InstructionId id) const {
    const std::uint32_t line =
        id == no_id<InstructionId> ? 0 : own_place(module_, function_, id).line;
    return line == 0 ? UINT32_MAX : line;
  }

  [[nodiscard]] InstructionId last_placed_in(BlockId block) const {
    for (IdRange<InstructionId> rest = function_.blocks[block].instructions; !rest.empty();
         rest.last = rest.back())
      if (line_of(rest.back()) != UINT32_MAX) return rest.back();
    return no_id<InstructionId>;
  }

  const Module& module_;
  const Function& function_;
  const Cfg& cfg_;
};

}  // namespace

IdVector<LoopId, LoopSummary> summarize_loops(const Module& module, const Function& function,
                                              const Cfg& cfg, const LoopAnalysis& analysis) {
  const IdVector<LoopId, Loop>& loops = analysis.forest.loops;
  const IdVector<LoopId, std::vector<BlockId>> own_blocks = analysis.forest.own_blocks();
  const LoopSummarizer summarizer(module, function, cfg);
  IdVector<LoopId, LoopSummary> summaries(loops.size());
  // A loop comes after its parent, so going backwards completes it before its parent needs it.
  for (IdRange<LoopId> rest = loops.ids(); !rest.empty(); rest.last = rest.back()) {
    const LoopId id = rest.back();
    LoopSummary& summary = summaries[id];
    for (const BlockId block : own_blocks[id])
      summary.instructions += function.blocks[block].instructions.size();
    if (loops[id].parent != no_id<LoopId>)
      summaries[loops[id].parent].instructions += summary.instructions;
    summary.source = summarizer.find_source(loops[id].header, analysis.dominators, own_blocks[id]);
    if (function.types.was_requested()) summarizer.find_vector_width(own_blocks[id], summary);
  }
  return summaries;
}

}  // namespace graph
