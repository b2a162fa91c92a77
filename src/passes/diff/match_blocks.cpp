#include <deque>
#include <unordered_map>

#include "passes/diff/align.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

/// Pairs blocks by the strongest evidence first, and then by weaker evidence. After each round, the
/// new pairs propagate along the edges to their neighbours.
class BlockMatcher {
 public:
  BlockMatcher(const Version& before, const Version& after)
      : before_(before), after_(after), pairs_(before.cfg.size(), after.cfg.size()) {}

  Pairing<BlockId> match() {
    join_entries();
    join_equal_blocks(2);  // A block that holds only a jump looks like many others.
    join_by_shared_code();
    join_equal_blocks(0);
    join_fallbacks();
    return std::move(pairs_);
  }

  Pairing<BlockId> track(const Lineage& lineage) {
    join_unique(hash_names(before_), hash_names(after_));
    for (const BlockId id : before_.cfg.blocks()) join(id, lineage.known.new_of[id]);
    lineage_ = &lineage;
    if (!lineage.is_part) {
      join_entries();
      if (have_same_graph())
        for (const BlockId id : before_.cfg.blocks()) join(id, id);
    }
    if (worklist_.size() == std::min(before_.cfg.size(), after_.cfg.size()))
      return std::move(pairs_);
    join_by_first_lines(SIZE_MAX);
    join_by_first_lines(2);
    join_by_first_lines(1);
    join_code_in_same_place();
    join_by_shared_code();
    old_shapes_ = hash_blocks(before_, before_.shapes, 0);
    new_shapes_ = hash_blocks(after_, after_.shapes, 0);
    propagate_from_all();
    join_fallbacks();
    return std::move(pairs_);
  }

 private:
  void join_entries() {
    if (before_.cfg.size() > 0 && after_.cfg.size() > 0) join(entry_block, entry_block);
  }

  void join_fallbacks() {
    while (!fallbacks_.empty()) {
      join(fallbacks_.front().first, fallbacks_.front().second);
      fallbacks_.pop_front();
      propagate();
    }
  }

  /// A block whose first line has changed, as when that was an inlined call, is still where its
  /// neighbours' edges lead. A block with no code of its own may have been put on such an edge.
  void join_code_in_same_place() {
    const auto has_code = [](const Version& version, BlockId block) {
      const IdRange<InstructionId> code = version.listing.function.blocks[block].instructions;
      return !code.empty() && (!version.is_glue(code.back()) ||
                               (code.size() > 1 &&
                                !version.is_glue(id_at<InstructionId>(index_of(code.back()) - 1))));
    };
    for (std::size_t i = 0; i < worklist_.size(); ++i) {
      const std::span<const BlockId> olds = before_.cfg.successors[worklist_[i]];
      const std::span<const BlockId> news = after_.cfg.successors[pairs_.new_of[worklist_[i]]];
      for (std::size_t j = 0; olds.size() == news.size() && j < olds.size(); ++j)
        if (has_code(before_, olds[j]) && has_code(after_, news[j])) join(olds[j], news[j]);
    }
  }

  /// Most passes leave the blocks and their edges as they are, though some swap a branch's targets.
  [[nodiscard]] bool have_same_graph() const {
    const auto sorted_successors = [](const Version& version, BlockId id) {
      std::vector<BlockId> all(version.cfg.successors[id].begin(),
                               version.cfg.successors[id].end());
      std::sort(all.begin(), all.end());
      return all;
    };
    if (before_.cfg.size() != after_.cfg.size()) return false;
    for (const BlockId id : before_.cfg.blocks())
      if (sorted_successors(before_, id) != sorted_successors(after_, id)) return false;
    return true;
  }

  /// Hashes at most `count` lines from the start of each block. Passes add and remove phis and
  /// jumps freely, so those are passed over, and a block that has no other line matches nothing.
  static std::vector<Hash> hash_first_lines(const Version& version, const std::vector<Hash>& lines,
                                            std::size_t count) {
    std::vector<Hash> hashes;
    for (const BlockId block : version.cfg.blocks()) {
      Hash hash = 0;
      std::size_t taken = 0;
      for (const InstructionId id : version.listing.code_of(block))
        if (!version.is_glue(id) && taken++ < count) hash = hash_with(hash, lines[index_of(id)]);
      hashes.push_back(taken == 0 ? unique_hash(version.listing.function.blocks[block]) : hash);
    }
    return hashes;
  }

  /// When LLVM splits a block or merges two, the block with the first lines is the one that lives.
  void join_by_first_lines(std::size_t count) {
    old_shapes_ = hash_first_lines(before_, before_.shapes, count);
    new_shapes_ = hash_first_lines(after_, after_.shapes, count);
    join_unique(hash_first_lines(before_, before_.deep_shapes, count),
                hash_first_lines(after_, after_.deep_shapes, count));
    if (count > 1) join_unique(old_shapes_, new_shapes_);
    propagate_from_all();
    if (!lineage_->is_part) join_in_order();
    propagate();
  }

  /// Pairs blocks of equal shape that have the same place among those already paired.
  void join_in_order() {
    std::vector<Hash> old_keys = old_shapes_;
    std::vector<Hash> new_keys = new_shapes_;
    for (const BlockId id : worklist_)
      old_keys[index_of(id)] = new_keys[index_of(pairs_.new_of[id])] = index_of(id);
    for (const auto& [i, j] : align(old_keys, new_keys)) join(id_at<BlockId>(i), id_at<BlockId>(j));
  }

  [[nodiscard]] bool may_join(BlockId old_id, BlockId new_id) const {
    if (!pairs_.are_free(old_id, new_id)) return false;
    if (lineage_ == nullptr) return true;
    const bool differ_in_name = before_.listing.function.blocks[old_id].label.name.is_text() &&
                                after_.listing.function.blocks[new_id].label.name.is_text();
    return !differ_in_name && lineage_->old_groups[old_id] == lineage_->new_groups[new_id];
  }

  void propagate_from_all() {
    next_down_ = next_up_ = 0;
    propagate();
  }

  /// A hash that no other block has, for a block that must match nothing.
  static Hash unique_hash(const Block& block) {
    return hash_with(0, std::hash<const Block*>{}(&block));
  }

  static std::vector<Hash> hash_blocks(const Version& version, const std::vector<Hash>& lines,
                                       std::size_t least_size) {
    std::vector<Hash> hashes;
    for (const BlockId block : version.cfg.blocks()) {
      const std::vector<InstructionId> code = version.listing.code_of(block);
      Hash hash =
          code.size() < least_size ? unique_hash(version.listing.function.blocks[block]) : 0;
      for (const InstructionId id : code) hash = hash_with(hash, lines[index_of(id)]);
      hashes.push_back(hash);
    }
    return hashes;
  }

  /// Only names count, since a block's number shifts with any change before it.
  static std::vector<Hash> hash_names(const Version& version) {
    std::vector<Hash> hashes;
    for (const Block& block : version.listing.function.blocks)
      hashes.push_back(block.label.name.is_text() ? block.label.name.hash() : unique_hash(block));
    return hashes;
  }

  void join_equal_blocks(std::size_t least_size) {
    old_shapes_ = hash_blocks(before_, before_.shapes, least_size);
    new_shapes_ = hash_blocks(after_, after_.shapes, least_size);
    join_unique(hash_blocks(before_, before_.deep_shapes, least_size),
                hash_blocks(after_, after_.deep_shapes, least_size));
    join_unique(old_shapes_, new_shapes_);
    propagate_from_all();
  }

  void join(BlockId old_id, BlockId new_id) {
    if (may_join(old_id, new_id) && pairs_.join(old_id, new_id)) worklist_.push_back(old_id);
  }

  void join_unique(const std::vector<Hash>& old_keys, const std::vector<Hash>& new_keys) {
    for (const auto& [i, j] : unique_in_both(old_keys, new_keys))
      join(id_at<BlockId>(i), id_at<BlockId>(j));
  }

  /// For each key, the unpaired blocks that hold an instruction with that key, with repeats. Jumps
  /// are left out, because they are too common to be evidence.
  [[nodiscard]] std::unordered_map<Hash, std::vector<BlockId>> blocks_by_key(
      const Version& version, const std::vector<Hash>& keys,
      const IdVector<BlockId, BlockId>& partners) const {
    std::unordered_map<Hash, std::vector<BlockId>> all;
    for (const InstructionId id : version.block_of.ids()) {
      const bool is_common = lineage_ != nullptr ? version.is_glue(id) : version.is_jump(id);
      if (!is_common && partners[version.block_of[id]] == no_id<BlockId>)
        all[keys[index_of(id)]].push_back(version.block_of[id]);
    }
    return all;
  }

  /// An instruction that two blocks share is a vote for pairing them, and a rarer instruction
  /// weighs more. A shared name is a vote too.
  void join_by_shared_code() {
    constexpr std::size_t full_vote = 64;
    Votes<BlockId> votes;
    for (const auto keys : {&Version::deep_shapes, &Version::shapes}) {
      auto in_new = blocks_by_key(after_, after_.*keys, pairs_.old_of);
      for (const auto& [key, olds] : blocks_by_key(before_, before_.*keys, pairs_.new_of)) {
        const std::vector<BlockId>& news = in_new[key];
        if (std::uint64_t{olds.size()} * news.size() > full_vote) continue;
        for (const BlockId old_id : olds)
          for (const BlockId new_id : news)
            votes.add(old_id, new_id, full_vote / std::max(olds.size(), news.size()));
      }
    }
    for (const auto& [i, j] : unique_in_both(hash_names(before_), hash_names(after_)))
      votes.add(id_at<BlockId>(i), id_at<BlockId>(j), 2 * full_vote);
    for (const auto& [old_id, new_id] : votes.ranking(full_vote)) join(old_id, new_id);
  }

  /// Neighbours with equal code are paired at once. Neighbours that only have the same position are
  /// kept as fallbacks for the end.
  void match_neighbours(std::span<const BlockId> olds, std::span<const BlockId> news) {
    std::vector<BlockId> old_free;
    std::vector<BlockId> new_free;
    std::copy_if(olds.begin(), olds.end(), std::back_inserter(old_free),
                 [&](BlockId id) { return pairs_.new_of[id] == no_id<BlockId>; });
    std::copy_if(news.begin(), news.end(), std::back_inserter(new_free),
                 [&](BlockId id) { return pairs_.old_of[id] == no_id<BlockId>; });
    const auto shapes_of = [](const std::vector<BlockId>& blocks, const std::vector<Hash>& all) {
      std::vector<Hash> shapes;
      shapes.reserve(blocks.size());
      for (const BlockId id : blocks) shapes.push_back(all[index_of(id)]);
      return shapes;
    };
    for (const auto& [i, j] :
         align(shapes_of(old_free, old_shapes_), shapes_of(new_free, new_shapes_)))
      join(old_free[i], new_free[j]);
    for (std::size_t i = 0; olds.size() == news.size() && i < olds.size(); ++i)
      if (pairs_.are_free(olds[i], news[i])) fallbacks_.emplace_back(olds[i], news[i]);
  }

  /// Successors have a fixed order, which makes them better evidence than predecessors. So all
  /// successors are matched first.
  void propagate() {
    while (next_down_ < worklist_.size() || next_up_ < worklist_.size()) {
      const bool goes_down = next_down_ < worklist_.size();
      const BlockId old_id = worklist_[goes_down ? next_down_++ : next_up_++];
      const auto neighbours = goes_down ? &Cfg::successors : &Cfg::predecessors;
      match_neighbours((before_.cfg.*neighbours)[old_id],
                       (after_.cfg.*neighbours)[pairs_.new_of[old_id]]);
    }
  }

  const Version& before_;
  const Version& after_;
  const Lineage* lineage_ = nullptr;
  std::vector<Hash> old_shapes_;
  std::vector<Hash> new_shapes_;
  Pairing<BlockId> pairs_;
  std::vector<BlockId> worklist_;  // the old blocks, in the order that they were paired
  std::size_t next_down_ = 0;
  std::size_t next_up_ = 0;
  std::deque<std::pair<BlockId, BlockId>> fallbacks_;
};

}  // namespace

Pairing<BlockId> match_blocks(const Version& before, const Version& after) {
  return BlockMatcher(before, after).match();
}

Pairing<BlockId> track_blocks(const Listing& before, const Listing& after, const Lineage& lineage) {
  const Version old_version(before);
  const Version new_version(after);
  return BlockMatcher(old_version, new_version).track(lineage);
}

}  // namespace graph
