#include <deque>
#include <unordered_map>

#include "passes/diff/align.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

/// Pairs blocks by ever weaker signs, and after each lets the pairs spread along the edges.
class BlockMatcher {
 public:
  BlockMatcher(const Version& before, const Version& after)
      : before_(before), after_(after), pairs_(before.cfg.size(), after.cfg.size()) {}

  Pairing<BlockId> run(bool is_part) {
    if (!is_part && before_.cfg.size() > 0 && after_.cfg.size() > 0) join(entry_block, entry_block);
    join_look_alikes(2);  // a lone jump looks like any other
    join_by_shared_code();
    join_look_alikes(0);
    while (!doubtful_.empty()) {
      join(doubtful_.front().first, doubtful_.front().second);
      doubtful_.pop_front();
      spread();
    }
    return std::move(pairs_);
  }

 private:
  /// For a block that is to match nothing.
  static Hash lone_hash(const Block& block) {
    return hash_with(0, std::hash<const Block*>{}(&block));
  }

  static std::vector<Hash> hash_blocks(const Version& version, const std::vector<Hash>& lines,
                                       std::size_t least_size) {
    std::vector<Hash> hashes;
    for (const BlockId block : version.cfg.blocks()) {
      const std::vector<InstructionId> code = version.listing.code_of(block);
      Hash hash = code.size() < least_size ? lone_hash(version.listing.function.blocks[block]) : 0;
      for (const InstructionId id : code) hash = hash_with(hash, lines[index_of(id)]);
      hashes.push_back(hash);
    }
    return hashes;
  }

  /// A number says nothing of a block.
  static std::vector<Hash> hash_names(const Version& version) {
    std::vector<Hash> hashes;
    for (const Block& block : version.listing.function.blocks)
      hashes.push_back(block.label.name.is_text() ? block.label.name.hash() : lone_hash(block));
    return hashes;
  }

  void join_look_alikes(std::size_t least_size) {
    old_shapes_ = hash_blocks(before_, before_.shapes, least_size);
    new_shapes_ = hash_blocks(after_, after_.shapes, least_size);
    join_unique(hash_blocks(before_, before_.lineages, least_size),
                hash_blocks(after_, after_.lineages, least_size));
    join_unique(old_shapes_, new_shapes_);
    next_down_ = next_up_ = 0;
    spread();
  }

  void join(BlockId old_id, BlockId new_id) {
    if (pairs_.join(old_id, new_id)) fresh_.push_back(old_id);
  }

  void join_unique(const std::vector<Hash>& old_keys, const std::vector<Hash>& new_keys) {
    for (const auto& [i, j] : unique_in_both(old_keys, new_keys))
      join(id_at<BlockId>(i), id_at<BlockId>(j));
  }

  /// The free blocks that have each key, with repeats. A jump is too common to count.
  static std::unordered_map<Hash, std::vector<BlockId>> holders(
      const Version& version, const std::vector<Hash>& keys,
      const IdVector<BlockId, BlockId>& partners) {
    std::unordered_map<Hash, std::vector<BlockId>> all;
    for (const InstructionId id : version.block_of.ids()) {
      const Listing::Line& line = version.listing.lines[id];
      const bool is_jump = line.values.empty() && !line.labels.empty();
      if (!is_jump && partners[version.block_of[id]] == no_id<BlockId>)
        all[keys[index_of(id)]].push_back(version.block_of[id]);
    }
    return all;
  }

  /// An instruction speaks for a pair of blocks the more, the rarer it is. So does a shared name.
  void join_by_shared_code() {
    constexpr std::size_t full_vote = 64;
    Votes<BlockId> votes;
    for (const auto keys : {&Version::lineages, &Version::shapes}) {
      auto in_new = holders(after_, after_.*keys, pairs_.old_of);
      for (const auto& [key, olds] : holders(before_, before_.*keys, pairs_.new_of)) {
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

  /// Neighbours that look alike are paired at once, and others at the same place in the end.
  void offer(std::span<const BlockId> olds, std::span<const BlockId> news) {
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
      if (pairs_.are_free(olds[i], news[i])) doubtful_.emplace_back(olds[i], news[i]);
  }

  /// Successors have a fixed order and predecessors have not, so all of the former go first.
  void spread() {
    while (next_down_ < fresh_.size() || next_up_ < fresh_.size()) {
      const bool goes_down = next_down_ < fresh_.size();
      const BlockId old_id = fresh_[goes_down ? next_down_++ : next_up_++];
      const auto neighbours = goes_down ? &Cfg::successors : &Cfg::predecessors;
      offer((before_.cfg.*neighbours)[old_id], (after_.cfg.*neighbours)[pairs_.new_of[old_id]]);
    }
  }

  const Version& before_;
  const Version& after_;
  std::vector<Hash> old_shapes_;
  std::vector<Hash> new_shapes_;
  Pairing<BlockId> pairs_;
  std::vector<BlockId> fresh_;  // the old blocks, as they were paired
  std::size_t next_down_ = 0;
  std::size_t next_up_ = 0;
  std::deque<std::pair<BlockId, BlockId>> doubtful_;
};

}  // namespace

Pairing<BlockId> match_blocks(const Version& before, const Version& after, bool is_part) {
  return BlockMatcher(before, after).run(is_part);
}

}  // namespace graph
