#include <algorithm>

#include "passes/diff/align.h"
#include "passes/diff/block_matcher.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

std::vector<BlockId> sorted_successors(const Cfg& cfg, BlockId id) {
  std::vector<BlockId> all(cfg.successors[id].begin(), cfg.successors[id].end());
  std::sort(all.begin(), all.end());
  return all;
}

/// Most passes leave the blocks and their edges as they are, though some swap a branch's targets.
bool is_same_graph(const Cfg& before, const Cfg& after) {
  if (before.size() != after.size()) return false;
  for (const BlockId id : before.blocks())
    if (sorted_successors(before, id) != sorted_successors(after, id)) return false;
  return true;
}

class BlockTracker {
 public:
  BlockTracker(const Version& before, const Version& after, const Lineage& lineage)
      : before_(before), after_(after), lineage_(lineage), matcher_(before, after) {}

  Pairing<BlockId> run() {
    matcher_.join_unique(hash_names(before_), hash_names(after_));
    for (const BlockId id : before_.cfg.blocks()) matcher_.join(id, lineage_.known.new_of[id]);
    matcher_.restrict([this](BlockId old_id, BlockId new_id) { return may_join(old_id, new_id); });
    if (!lineage_.is_part) matcher_.join_entries();
    if (!lineage_.is_part && is_same_graph(before_.cfg, after_.cfg))
      for (const BlockId id : before_.cfg.blocks()) matcher_.join(id, id);
    if (matcher_.paired().size() < std::min(before_.cfg.size(), after_.cfg.size()))
      guess_the_rest();
    return matcher_.take_pairs();
  }

 private:
  void guess_the_rest() {
    join_by_first_lines(SIZE_MAX);
    join_by_first_lines(2);
    join_by_first_lines(1);
    join_code_in_same_place();
    matcher_.join_by_shared_code(&Version::is_glue);
    if (matcher_.paired().empty()) matcher_.join(lineage_.old_start, lineage_.new_start);
    matcher_.propagate_by(hash_blocks(before_, before_.shapes, 0),
                          hash_blocks(after_, after_.shapes, 0));
    matcher_.join_fallbacks(
        [this](BlockId old_id, BlockId new_id) { return may_hide(old_id, new_id); });
  }

  /// Two blocks that both have a name, and were not paired by it, are different blocks.
  [[nodiscard]] bool may_join(BlockId old_id, BlockId new_id) const {
    const bool are_named = before_.listing.function.blocks[old_id].label.name.is_text() &&
                           after_.listing.function.blocks[new_id].label.name.is_text();
    return !are_named && lineage_.old_groups[old_id] == lineage_.new_groups[new_id];
  }

  /// A block that is put on an edge into or out of a part takes an old block's place in the part.
  [[nodiscard]] bool may_hide(BlockId old_id, BlockId new_id) const {
    return lineage_.is_part && before_.has_code(old_id) && !after_.has_code(new_id) &&
           (after_.cfg.successors[new_id].empty() || after_.cfg.predecessors[new_id].empty());
  }

  /// Hashes at most `count` lines from the start of each block, or from its end if the pass keeps
  /// that. Passes add and remove phis and jumps freely, so those are passed over, and a block that
  /// has no other line matches nothing.
  [[nodiscard]] BlockHashes hash_first_lines(const Version& version, const std::vector<Hash>& lines,
                                             std::size_t count) const {
    BlockHashes hashes;
    for (const BlockId block : version.cfg.blocks()) {
      Hash hash = 0;
      std::size_t taken = 0;
      std::vector<InstructionId> code = version.listing.code_of(block);
      if (lineage_.keeps_ends) std::reverse(code.begin(), code.end());
      for (const InstructionId id : code)
        if (!version.is_glue(id) && taken++ < count) hash = hash_with(hash, lines[index_of(id)]);
      hashes.push_back(taken == 0 ? unique_hash(version.listing.function.blocks[block]) : hash);
    }
    return hashes;
  }

  /// When LLVM splits a block or merges two, the block with the first lines is the one that lives.
  void join_by_first_lines(std::size_t count) {
    const BlockHashes old_shapes = hash_first_lines(before_, before_.shapes, count);
    const BlockHashes new_shapes = hash_first_lines(after_, after_.shapes, count);
    matcher_.join_unique(hash_first_lines(before_, before_.deep_shapes, count),
                         hash_first_lines(after_, after_.deep_shapes, count));
    if (count > 1) matcher_.join_unique(old_shapes, new_shapes);
    matcher_.propagate_by(old_shapes, new_shapes);
    // LLVM dumps the blocks of a loop in another order than those of its function.
    if (!lineage_.is_part) join_in_order(old_shapes, new_shapes);
    matcher_.propagate();
  }

  /// Pairs blocks of equal shape that have the same place among those already paired.
  void join_in_order(BlockHashes olds, BlockHashes news) {
    for (const BlockId id : matcher_.paired())
      olds[index_of(id)] = news[index_of(matcher_.pairs().new_of[id])] = index_of(id);
    for (const auto& [i, j] : align(olds, news))
      matcher_.join(id_at<BlockId>(i), id_at<BlockId>(j));
  }

  /// A block whose first line has changed, as when that was an inlined call, is still where its
  /// neighbours' edges lead. A block with no code of its own may have been put on such an edge.
  void join_code_in_same_place() {
    // The list grows while it is read.
    for (std::size_t next = 0; next < matcher_.paired().size();) {
      const BlockId id = matcher_.paired()[next++];
      const std::span<const BlockId> olds = before_.cfg.successors[id];
      const std::span<const BlockId> news = after_.cfg.successors[matcher_.pairs().new_of[id]];
      for (std::size_t i = 0; olds.size() == news.size() && i < olds.size(); ++i)
        if (before_.has_code(olds[i]) && after_.has_code(news[i])) matcher_.join(olds[i], news[i]);
    }
  }

  const Version& before_;
  const Version& after_;
  const Lineage& lineage_;
  BlockMatcher matcher_;
};

}  // namespace

Pairing<BlockId> track_blocks(const Version& before, const Version& after, const Lineage& lineage) {
  return BlockTracker(before, after, lineage).run();
}

}  // namespace graph
