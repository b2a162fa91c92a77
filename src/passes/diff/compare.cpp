#include "passes/diff/compare.h"

#include <array>
#include <unordered_map>

#include "passes/diff/align.h"
#include "passes/diff/declarations.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

/// A hash that is equal for two functions that have the same instructions, in whatever order.
Hash sum_of_shapes(const Listing& listing) {
  Hash sum = 0;
  for (const InstructionId id : listing.lines.ids())
    if (!listing.function.instructions[id].is_debug_note) sum += listing.lines[id].shape;
  return sum;
}

enum class Side : std::uint8_t { before, after };

class Comparer {
 public:
  Comparer(const Listing& before, const Listing& after, bool is_part)
      : before_(before),
        after_(after),
        is_part_(is_part),
        blocks_(before.function.blocks.size(), after.function.blocks.size()),
        values_(before.values.size(), after.values.size()) {}

  Difference run() {
    pair_up();
    return describe();
  }

  Difference run(const Lineage& lineage) {
    Version old_version(before_);
    Version new_version(after_);
    blocks_ = track_blocks(old_version, new_version, lineage);
    const auto guess = [&] {
      values_ = with_names_first(match_values(old_version, new_version, blocks_));
    };
    old_version.has_alike_roots() ? guess_twice(old_version, new_version, guess) : guess();
    return describe();
  }

 private:
  Difference describe() {
    Difference difference{before_, after_};
    difference.header_differs = !is_part_ && before_.header != after_.header;
    for (const BlockId id : after_.function.blocks.ids()) {
      difference.blocks.push_back(compare_blocks(blocks_.old_of[id], id));
      if (blocks_.old_of[id] != no_id<BlockId>)
        add_removed_from(index_of(blocks_.old_of[id]) + 1, difference);
    }
    add_removed_from(0, difference);
    mark_moves(difference);
    difference.new_value_of = std::move(values_.new_of);
    if (!is_part_) compare_declarations(difference);
    return difference;
  }

  void pair_up() {
    if (pair_if_identical(before_.search_order, after_.search_order)) return;
    Version old_version(before_);
    Version new_version(after_);
    guess_twice(old_version, new_version, [&] {
      blocks_ = match_blocks(old_version, new_version);
      values_ = match_values(old_version, new_version, blocks_);
    });
  }

  /// Pairs the values that have the same name, and then the rest as they were guessed.
  [[nodiscard]] Pairing<ValueId> with_names_first(const Pairing<ValueId>& guessed) const {
    Pairing<ValueId> pairs(before_.values.size(), after_.values.size());
    std::unordered_map<Name, ValueId> named;
    for (const ValueId id : before_.values.ids())
      if (before_.values[id].name.is_text()) named.emplace(before_.values[id].name, id);
    for (const ValueId id : after_.values.ids())
      if (const auto old = named.find(after_.values[id].name); old != named.end())
        pairs.join(old->second, id);
    for (const ValueId id : before_.values.ids()) pairs.join(id, guessed.new_of[id]);
    return pairs;
  }

  /// The first guess tells apart the roots that look alike, which makes the second guess better.
  void guess_twice(Version& old_version, Version& new_version, auto guess) {
    guess();
    old_version.distinguish_roots([&](ValueId id) { return identity(id, Side::before, values_); });
    new_version.distinguish_roots([&](ValueId id) { return identity(id, Side::after, values_); });
    guess();
  }

  /// Pairs everything by position if the functions are identical. Such functions skip the
  /// heuristics, so that a bad guess cannot make them seem to differ.
  bool pair_if_identical(const std::vector<BlockId>& olds, const std::vector<BlockId>& news) {
    if (before_.fingerprint(olds) != after_.fingerprint(news)) return false;
    std::vector<ValueId> old_mentions;
    std::size_t next = 0;
    for (const BlockId block : olds)
      for (const InstructionId id : before_.code_of(block))
        for (const ValueId value : before_.value_mentions[before_.lines[id].values])
          old_mentions.push_back(value);
    for (std::size_t i = 0; i < news.size(); ++i) {
      blocks_.join(olds[i], news[i]);
      for (const InstructionId id : after_.code_of(news[i]))
        for (const ValueId value : after_.value_mentions[after_.lines[id].values])
          values_.join(old_mentions[next++], value);
    }
    return true;
  }

  void add_removed_from(std::size_t first, Difference& difference) const {
    for (auto id = id_at<BlockId>(first);
         id < blocks_.new_of.next_id() && blocks_.new_of[id] == no_id<BlockId>;
         id = id_at<BlockId>(index_of(id) + 1))
      difference.blocks.push_back(compare_blocks(id, no_id<BlockId>));
  }

  /// A number that is the same for a value or a block and its partner, and differs for all others.
  template <class Id>
  static Hash identity(Id id, Side side, const Pairing<Id>& pairs) {
    if (side == Side::after || id == no_id<Id>) return index_of(id);
    return pairs.new_of[id] == no_id<Id> ? ~Hash{index_of(id)} : index_of(pairs.new_of[id]);
  }

  [[nodiscard]] Hash block_identity(BlockId id, Side side) const {
    const bool is_outside = side == Side::before && is_part_ && id != no_id<BlockId> &&
                            blocks_.new_of[id] == no_id<BlockId>;
    return identity(is_outside ? no_id<BlockId> : id, side, blocks_);
  }

  [[nodiscard]] std::vector<Hash> keys_of(const std::vector<InstructionId>& code, Side side) const {
    const Listing& listing = side == Side::before ? before_ : after_;
    std::vector<Hash> keys;
    keys.reserve(code.size());
    for (const InstructionId id : code)
      keys.push_back(listing.key_of(
          listing.lines[id], [&](ValueId value) { return identity(value, side, values_); },
          [&](BlockId label) { return block_identity(label, side); }));
    return keys;
  }

  void compare_lines(Difference::Block& block) const {
    const auto code_of = [](const Listing& listing, BlockId id) {
      return id == no_id<BlockId> ? std::vector<InstructionId>() : listing.code_of(id);
    };
    const std::vector<InstructionId> olds = code_of(before_, block.old_id);
    const std::vector<InstructionId> news = code_of(after_, block.new_id);
    Positions common = align(keys_of(olds, Side::before), keys_of(news, Side::after));
    common.emplace_back(olds.size(), news.size());
    std::size_t i = 0;
    std::size_t j = 0;
    for (const auto& [next_i, next_j] : common) {
      while (i < next_i) block.lines.push_back({Change::removed, olds[i++]});
      while (j < next_j) block.lines.push_back({Change::added, news[j++]});
      if (j < news.size()) block.lines.push_back({Change::none, news[j++]});
      ++i;
    }
  }

  void mark_moves(Difference& difference) const {
    std::array<std::vector<Difference::Line*>, 2> lines;
    std::array<std::vector<InstructionId>, 2> code;
    for (Difference::Block& block : difference.blocks) {
      for (Difference::Line& line : block.lines) {
        if (line.change == Change::none) continue;
        const std::size_t side = line.change == Change::removed ? 0 : 1;
        lines[side].push_back(&line);
        code[side].push_back(line.id);
      }
    }
    for (const auto& [i, j] :
         equal_in_order(keys_of(code[0], Side::before), keys_of(code[1], Side::after)))
      lines[0][i]->fate = lines[1][j]->fate = Difference::Line::Fate::moved;
  }

  void compare_edges(Difference::Block& block) const {
    const auto edges_of = [](const Listing& listing, BlockId id) {
      return id == no_id<BlockId> ? IdRange<SuccessorId>() : listing.function.blocks[id].successors;
    };
    const auto old_key = [&](SuccessorId id) {
      return hash_with(before_.edges[id], block_identity(before_.targets[id], Side::before));
    };
    std::unordered_map<Hash, std::ptrdiff_t> unmatched;
    for (const SuccessorId id : edges_of(before_, block.old_id)) ++unmatched[old_key(id)];
    for (const SuccessorId id : edges_of(after_, block.new_id)) {
      const Hash key = hash_with(after_.edges[id], block_identity(after_.targets[id], Side::after));
      block.edges.push_back({unmatched[key]-- > 0 ? Change::none : Change::added, id});
    }
    for (const SuccessorId id : edges_of(before_, block.old_id))
      if (unmatched[old_key(id)]-- > 0) block.edges.push_back({Change::removed, id});
  }

  [[nodiscard]] Difference::Block compare_blocks(BlockId old_id, BlockId new_id) const {
    Difference::Block block{Change::none, old_id, new_id};
    compare_lines(block);
    compare_edges(block);
    const auto differs = [](const auto& part) { return part.change != Change::none; };
    if (old_id == no_id<BlockId> || new_id == no_id<BlockId>)
      block.change = old_id == no_id<BlockId> ? Change::added : Change::removed;
    else if (std::any_of(block.lines.begin(), block.lines.end(), differs) ||
             std::any_of(block.edges.begin(), block.edges.end(), differs))
      block.change = Change::changed;
    return block;
  }

  const Listing& before_;
  const Listing& after_;
  bool is_part_;  // If so, an old block with no partner may just lie outside the new part.
  Pairing<BlockId> blocks_;
  Pairing<ValueId> values_;
};

}  // namespace

std::size_t Difference::count(Change change) const {
  std::size_t lines = header_differs ? 1 : 0;
  for (const Declaration& each : declarations)
    if ((change == Change::removed ? each.old_index : each.new_index) != Declaration::none) ++lines;
  for (const Block& block : blocks)
    for (const Line& line : block.lines) lines += line.change == change ? 1 : 0;
  return lines;
}

bool are_identical(const Listing& before, const Listing& after) {
  return before.header == after.header && before.declarations.empty() &&
         after.declarations.empty() &&
         before.fingerprint(before.search_order) == after.fingerprint(after.search_order);
}

bool differ(const Listing& before, const Listing& after) {
  return before.header != after.header || sum_of_shapes(before) != sum_of_shapes(after) ||
         (!are_identical(before, after) && !compare(before, after).is_empty());
}

Difference compare(const Listing& before, const Listing& after) {
  return Comparer(before, after, false).run();
}

Difference compare(const Listing& before, const Listing& after, const Lineage& lineage) {
  return Comparer(before, after, lineage.is_part).run(lineage);
}

}  // namespace graph
