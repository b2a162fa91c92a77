#include "passes/diff/block_matcher.h"

#include <unordered_map>

#include "passes/diff/align.h"

namespace graph {
namespace {

/// For each key, the unpaired blocks that hold an instruction with that key, with repeats.
std::unordered_map<Hash, std::vector<BlockId>> blocks_by_key(
    const Version& version, const std::vector<Hash>& keys,
    const IdVector<BlockId, BlockId>& partners, BlockMatcher::LineTest is_common) {
  std::unordered_map<Hash, std::vector<BlockId>> all;
  for (const InstructionId id : version.block_of.ids())
    if (!(version.*is_common)(id) && partners[version.block_of[id]] == no_id<BlockId>)
      all[keys[index_of(id)]].push_back(version.block_of[id]);
  return all;
}

}  // namespace

Hash unique_hash(const Block& block) { return hash_with(0, std::hash<const Block*>{}(&block)); }

BlockHashes hash_blocks(const Version& version, const std::vector<Hash>& lines,
                        std::size_t least_size) {
  BlockHashes hashes;
  for (const BlockId block : version.cfg.blocks()) {
    const std::vector<InstructionId> code = version.listing.code_of(block);
    Hash hash = code.size() < least_size ? unique_hash(version.listing.function.blocks[block]) : 0;
    for (const InstructionId id : code) hash = hash_with(hash, lines[index_of(id)]);
    hashes.push_back(hash);
  }
  return hashes;
}

BlockHashes hash_names(const Version& version) {
  BlockHashes hashes;
  for (const Block& block : version.listing.function.blocks)
    hashes.push_back(block.label.name.is_text() ? block.label.name.hash() : unique_hash(block));
  return hashes;
}

void BlockMatcher::join(BlockId old_id, BlockId new_id) {
  if (!pairs_.are_free(old_id, new_id) || (may_join_ && !may_join_(old_id, new_id))) return;
  pairs_.join(old_id, new_id);
  worklist_.push_back(old_id);
}

void BlockMatcher::join_entries() {
  if (before_.cfg.size() > 0 && after_.cfg.size() > 0) join(entry_block, entry_block);
}

void BlockMatcher::join_unique(const BlockHashes& olds, const BlockHashes& news) {
  for (const auto& [i, j] : unique_in_both(olds, news)) join(id_at<BlockId>(i), id_at<BlockId>(j));
}

/// An instruction that two blocks share is a vote for pairing them, and a rarer instruction
/// weighs more. A shared name is a vote too.
void BlockMatcher::join_by_shared_code(LineTest is_common) {
  constexpr std::size_t full_vote = 64;
  Votes<BlockId> votes;
  for (const auto keys : {&Version::deep_shapes, &Version::shapes}) {
    auto in_new = blocks_by_key(after_, after_.*keys, pairs_.old_of, is_common);
    for (const auto& [key, olds] :
         blocks_by_key(before_, before_.*keys, pairs_.new_of, is_common)) {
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
void BlockMatcher::match_neighbours(std::span<const BlockId> olds, std::span<const BlockId> news) {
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
void BlockMatcher::propagate() {
  while (next_down_ < worklist_.size() || next_up_ < worklist_.size()) {
    const bool goes_down = next_down_ < worklist_.size();
    const BlockId old_id = worklist_[goes_down ? next_down_++ : next_up_++];
    const auto neighbours = goes_down ? &Cfg::successors : &Cfg::predecessors;
    match_neighbours((before_.cfg.*neighbours)[old_id],
                     (after_.cfg.*neighbours)[pairs_.new_of[old_id]]);
  }
}

void BlockMatcher::propagate_by(BlockHashes old_shapes, BlockHashes new_shapes) {
  old_shapes_ = std::move(old_shapes);
  new_shapes_ = std::move(new_shapes);
  next_down_ = next_up_ = 0;
  propagate();
}

void BlockMatcher::join_fallbacks(const PairTest& is_excluded) {
  while (!fallbacks_.empty()) {
    const auto [old_id, new_id] = fallbacks_.front();
    fallbacks_.pop_front();
    if (!is_excluded || !is_excluded(old_id, new_id)) join(old_id, new_id);
    propagate();
  }
}

}  // namespace graph
