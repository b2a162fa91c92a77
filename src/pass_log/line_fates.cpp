#include "pass_log/line_fates.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace graph::pass_log {
namespace {

using Fate = Difference::Line::Fate;

/// Pairs each removed line with an added line that has the same key, and marks both as moved.
void mark_pairs(Difference& difference, auto key_of) {
  std::unordered_map<Hash, std::vector<Difference::Line*>> added;
  for (const Change change : {Change::added, Change::removed}) {
    for (Difference::Block& block : difference.blocks) {
      for (Difference::Line& line : block.lines) {
        if (line.change != change || line.fate != Fate::plain) continue;
        std::vector<Difference::Line*>& alike = added[key_of(line)];
        if (change == Change::added) {
          alike.push_back(&line);
        } else if (!alike.empty()) {
          line.fate = alike.back()->fate = Fate::moved;
          alike.pop_back();
        }
      }
    }
  }
}

bool is_in(IdRange<BlockId> range, BlockId id) { return id >= range.first && id < range.last; }

/// A pass that keeps a loop's blocks and edges moves code only to the preheader and the exits,
/// which its dump shows. Any other pass may move code further, as rotation does with the header's.
bool keeps_graph(const Snapshot& before, const Snapshot& after, const Difference& difference) {
  const auto differs = [](const Difference::Edge& edge) { return edge.change != Change::none; };
  return std::none_of(
      difference.blocks.begin(), difference.blocks.end(), [&](const Difference::Block& block) {
        if (!is_in(before.loop_body(), block.old_id) && !is_in(after.loop_body(), block.new_id))
          return false;
        return block.old_id == no_id<BlockId> || block.new_id == no_id<BlockId> ||
               std::any_of(block.edges.begin(), block.edges.end(), differs);
      });
}

}  // namespace

void mark_moves(Difference& difference) {
  IdVector<BlockId, BlockId> new_block_of(difference.before.function.blocks.size());
  for (const Difference::Block& block : difference.blocks)
    if (block.old_id != no_id<BlockId>) new_block_of[block.old_id] = block.new_id;
  mark_pairs(difference, [&](const Difference::Line& line) {
    const bool is_old = line.change == Change::removed;
    const Listing& side = difference.side_of(line.change);
    const Listing::Line& code = side.lines[line.id];
    Hash key = code.shape;
    for (const ValueId value : side.value_mentions[code.values])
      key = hash_with(key, index_of(is_old ? difference.new_value_of[value] : value));
    for (const BlockId label : side.label_mentions[code.labels])
      key =
          hash_with(key, index_of(is_old && label != no_id<BlockId> ? new_block_of[label] : label));
    return key;
  });
}

void mark_doubts(const Snapshot& before, const Snapshot& after, Difference& difference) {
  const bool is_body_proven = keeps_graph(before, after, difference);
  std::erase_if(difference.blocks,
                [](const Difference::Block& block) { return block.change == Change::removed; });
  for (Difference::Block& block : difference.blocks) {
    if (is_body_proven && is_in(after.loop_body(), block.new_id)) continue;
    for (Difference::Line& line : block.lines)
      if (line.change == Change::removed && line.fate == Fate::plain) line.fate = Fate::unknown;
  }
}

std::size_t remove_doubts(Difference& difference) {
  std::size_t count = 0;
  for (Difference::Block& block : difference.blocks)
    count += std::erase_if(block.lines,
                           [](const Difference::Line& line) { return line.fate == Fate::unknown; });
  return count;
}

}  // namespace graph::pass_log
