#include "pass_log/line_fates.h"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace graph::pass_log {
namespace {

using Fate = Difference::Line::Fate;

/// Calls `visit` for each line with that change whose fate is still open.
void for_open_lines(Difference& difference, Change change, auto visit) {
  for (Difference::Block& block : difference.blocks)
    for (Difference::Line& line : block.lines)
      if (line.change == change && line.fate == Fate::plain) visit(block, line);
}

Hash shape_of_line(const Difference& difference, const Difference::Line& line) {
  return difference.side_of(line.change).lines[line.id].shape;
}

/// Pairs each removed line with an added line that has the same shape and the same key.
void mark_pairs(Difference& difference, auto key_of) {
  std::unordered_map<Hash, std::vector<Difference::Line*>> added;
  const auto alike = [&](const Difference::Block& block, const Difference::Line& line) -> auto& {
    return added[hash_with(shape_of_line(difference, line), key_of(block, line))];
  };
  for_open_lines(difference, Change::added,
                 [&](auto& block, auto& line) { alike(block, line).push_back(&line); });
  for_open_lines(difference, Change::removed, [&](auto& block, auto& line) {
    std::vector<Difference::Line*>& partners = alike(block, line);
    if (partners.empty()) return;
    line.fate = partners.back()->fate = Fate::rewired;
    partners.pop_back();
  });
}

Hash new_id_of(const Difference& difference, const Difference::Line& line, ValueId value) {
  const bool is_old = line.change == Change::removed && value != no_id<ValueId>;
  return index_of(is_old ? difference.new_value_of[value] : value);
}

/// A hash of the values that a line uses, by their ids in the new function.
Hash hash_operands(const Difference& difference, const Difference::Line& line) {
  const Listing& side = difference.side_of(line.change);
  const Listing::Line& code = side.lines[line.id];
  Hash hash = 0;
  for (const ValueId value : side.value_mentions[code.values])
    if (value != code.result) hash = hash_with(hash, new_id_of(difference, line, value));
  return hash;
}

/// A hash of the blocks that a line names, by their ids in the new function.
Hash hash_labels(const Difference& difference, const Difference::Line& line,
                 const IdVector<BlockId, BlockId>& new_block_of) {
  const Listing& side = difference.side_of(line.change);
  Hash hash = 0;
  for (const BlockId label : side.label_mentions[side.lines[line.id].labels]) {
    const bool is_old = line.change == Change::removed && label != no_id<BlockId>;
    hash += hash_with(0, index_of(is_old ? new_block_of[label] : label));
  }
  return hash;
}

/// A pass that keeps a loop's blocks and edges moves code only to the preheader and the exits,
/// which its dump shows. Any other pass may move code further, as rotation does with the header's.
bool keeps_graph(const Snapshot& before, const Snapshot& after, const Difference& difference) {
  const auto differs = [](const Difference::Edge& edge) { return edge.change != Change::none; };
  return std::none_of(difference.blocks.begin(), difference.blocks.end(),
                      [&](const Difference::Block& block) {
                        if (!before.is_in_loop(block.old_id) && !after.is_in_loop(block.new_id))
                          return false;
                        return block.old_id == no_id<BlockId> || block.new_id == no_id<BlockId> ||
                               std::any_of(block.edges.begin(), block.edges.end(), differs);
                      });
}

/// A value number for each instruction: two have the same if they do the same to the same operands.
IdVector<InstructionId, Hash> number_values(const Listing& listing) {
  IdVector<InstructionId, Hash> numbers(listing.lines.size());
  IdVector<ValueId, Hash> of_value;
  for (const ValueId id : listing.values.ids()) of_value.add(index_of(id));
  for (const BlockId block : listing.search_order) {
    for (const InstructionId id : listing.code_of(block)) {
      const Listing::Line& line = listing.lines[id];
      numbers[id] = listing.key_of(
          line, [&](ValueId value) { return value == line.result ? 0 : of_value[value]; },
          [](BlockId label) { return index_of(label); });
      // Two instructions with no operands, such as two of `alloca`, are no duplicates.
      if (line.result != no_id<ValueId> && line.values.size() > 1)
        of_value[line.result] = numbers[id];
    }
  }
  return numbers;
}

/// Of two instructions that compute the same, a pass keeps the first where it is. If the one that
/// seems to live on is the later one, or has moved, then only names could tell which is gone.
void doubt_duplicates(Difference& difference) {
  const Listing& before = difference.before;
  IdVector<InstructionId, std::optional<Fate>> fates(before.lines.size());  // of the removed lines
  for (const Difference::Block& block : difference.blocks)
    for (const Difference::Line& line : block.lines)
      if (line.change == Change::removed) fates[line.id] = line.fate;
  if (std::find(fates.begin(), fates.end(), Fate::plain) == fates.end()) return;

  // For each number, the last instruction that lives on. One that has moved counts as last of all.
  const IdVector<InstructionId, Hash> numbers = number_values(before);
  std::unordered_map<Hash, InstructionId> survivors;
  for (const InstructionId id : numbers.ids()) {
    if (fates[id] == Fate::plain) continue;
    InstructionId& last = survivors[numbers[id]];
    last = std::max(last, fates[id] ? no_id<InstructionId> : id);
  }
  for_open_lines(difference, Change::removed, [&](auto&, Difference::Line& line) {
    const ValueId result = before.lines[line.id].result;
    const auto survivor = survivors.find(numbers[line.id]);
    if (result != no_id<ValueId> && before.values[result].name.is_number() &&
        survivor != survivors.end() && survivor->second > line.id)
      line.fate = Fate::unknown;
  });
}

}  // namespace

void mark_kept_lines(Difference& difference) {
  IdVector<BlockId, BlockId> new_block_of(difference.before.function.blocks.size());
  for (const Difference::Block& block : difference.blocks)
    if (block.old_id != no_id<BlockId>) new_block_of[block.old_id] = block.new_id;
  const auto code_key = [&](auto&, const Difference::Line& line) {
    return hash_with(hash_operands(difference, line), hash_labels(difference, line, new_block_of));
  };
  // The surest evidence comes first: the same result, then the same operands, then the same block.
  mark_pairs(difference, [&](auto& block, const Difference::Line& line) {
    const ValueId result = difference.side_of(line.change).lines[line.id].result;
    return result == no_id<ValueId> ? code_key(block, line) : new_id_of(difference, line, result);
  });
  mark_pairs(difference, code_key);
  mark_pairs(difference, [](auto& block, auto&) { return std::hash<const void*>{}(&block); });
  // An old line that looks like a new one elsewhere may be that one.
  std::unordered_set<Hash> new_shapes;
  for_open_lines(difference, Change::added,
                 [&](auto&, auto& line) { new_shapes.insert(shape_of_line(difference, line)); });
  for_open_lines(difference, Change::removed, [&](auto&, auto& line) {
    if (new_shapes.contains(shape_of_line(difference, line))) line.fate = Fate::unknown;
  });
  doubt_duplicates(difference);
}

void mark_doubts(const Snapshot& before, const Snapshot& after, bool is_same_loop,
                 Difference& difference) {
  const bool is_body_proven = is_same_loop && keeps_graph(before, after, difference);
  for (Difference::Block& block : difference.blocks) {
    if (block.change == Change::removed) block = {Change::none, block.old_id, block.new_id};
    if (is_body_proven && after.is_in_loop(block.new_id)) continue;
    for (Difference::Line& line : block.lines)
      if (line.change == Change::removed && line.fate == Fate::plain) line.fate = Fate::unknown;
  }
}

std::size_t remove_unknown_lines(Difference& difference) {
  std::size_t count = 0;
  for (Difference::Block& block : difference.blocks)
    count += std::erase_if(block.lines,
                           [](const Difference::Line& line) { return line.fate == Fate::unknown; });
  return count;
}

}  // namespace graph::pass_log
