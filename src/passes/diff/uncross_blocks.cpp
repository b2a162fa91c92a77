#include "passes/diff/align.h"
#include "passes/diff/block_matcher.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

class Uncrosser {
 public:
  Uncrosser(const Version& before, const Version& after, Pairing<BlockId>& pairs)
      : before_(before),
        after_(after),
        pairs_(pairs),
        old_hashes_(hash_blocks(before, before.deep_shapes, 0)),
        old_is_settled_(before.cfg.size()),
        new_is_settled_(after.cfg.size()) {}

  void run() {
    for (const BlockId block : before_.listing.search_order) {
      const BlockId partner = pairs_.new_of[block];
      if (partner == no_id<BlockId>) continue;
      old_is_settled_[block] = new_is_settled_[partner] = true;
      const std::span<const BlockId> olds = before_.cfg.successors[block];
      const std::span<const BlockId> news = after_.cfg.successors[partner];
      // A branch whose targets have changed places is best shown as that.
      if (olds.size() == 2 && news.size() == 2 && pairs_.new_of[olds[0]] == news[1] &&
          pairs_.new_of[olds[1]] == news[0] && !are_twins(olds[0], olds[1]))
        continue;
      for (std::size_t i = 0; olds.size() == news.size() && i < olds.size(); ++i)
        try_pair(olds[i], news[i]);
    }
  }

 private:
  [[nodiscard]] bool are_twins(BlockId a, BlockId b) const {
    return old_hashes_[index_of(a)] == old_hashes_[index_of(b)];
  }

  /// Each block is tried once, which keeps the work linear.
  void try_pair(BlockId old_id, BlockId new_id) {
    if (old_is_settled_[old_id] || new_is_settled_[new_id]) return;
    old_is_settled_[old_id] = new_is_settled_[new_id] = true;
    const BlockId other_new = pairs_.new_of[old_id];
    const BlockId other_old = pairs_.old_of[new_id];
    if (other_new == new_id) return;
    const std::size_t shared = shared_code(old_id, new_id);
    // A pair that the edges agree with spares the jump into it, which counts as two.
    const std::size_t jumps = other_old != no_id<BlockId> && other_new != no_id<BlockId> ? 4 : 2;
    if (shared == 0 || shared + shared_code(other_old, other_new) + jumps <
                           shared_code(old_id, other_new) + shared_code(other_old, new_id))
      return;
    pairs_.part(old_id, new_id);
    pairs_.join(old_id, new_id);
    pairs_.join(other_old, other_new);
  }

  /// An instruction counts twice if its operands are alike too.
  [[nodiscard]] std::size_t shared_code(BlockId old_id, BlockId new_id) const {
    if (old_id == no_id<BlockId> || new_id == no_id<BlockId>) return 0;
    const auto keys_of = [](const Version& version, BlockId block) {
      std::vector<Hash> keys;
      for (const InstructionId id : version.listing.code_of(block)) {
        keys.push_back(version.shapes[index_of(id)]);
        keys.push_back(~version.deep_shapes[index_of(id)]);
      }
      return keys;
    };
    return equal_in_order(keys_of(before_, old_id), keys_of(after_, new_id)).size();
  }

  const Version& before_;
  const Version& after_;
  Pairing<BlockId>& pairs_;
  BlockHashes old_hashes_;
  IdVector<BlockId, bool> old_is_settled_;
  IdVector<BlockId, bool> new_is_settled_;
};

}  // namespace

void uncross_blocks(const Version& before, const Version& after, Pairing<BlockId>& pairs) {
  Uncrosser(before, after, pairs).run();
}

}  // namespace graph
