#include "pass_log/loop_context.h"

#include <algorithm>
#include <set>

namespace graph::pass_log {
namespace {

/// How many blocks are taken on each side of the likely counterpart of a loop's block.
constexpr std::size_t context_radius = 8;

}  // namespace

LoopContextFinder::LoopContextFinder(const Snapshot& whole)
    : whole_(whole), by_name_(name_blocks(whole.function())) {
  for (const BlockId id : whole.function().blocks.ids()) {
    const auto [entry, is_new] = by_shape_.emplace(whole.listing().shape_of(id), id);
    if (!is_new) entry->second = no_id<BlockId>;
    if (whole.function().blocks[id].label.name.is_number()) numbered_.push_back(id);
  }
}

bool LoopContextFinder::pays_off(const Snapshot& whole, const Snapshot& loop) {
  constexpr std::size_t long_function = 200;
  const std::size_t blocks = whole.function().blocks.size();
  return blocks > long_function && blocks > 2 * context_radius * loop.function().blocks.size() &&
         !whole.faults().has_errors();
}

// A block keeps its name through a pass, but its number may shift. So the number is used only if
// neither the name nor the code finds the block.
BlockId LoopContextFinder::likely_counterpart(const Snapshot& loop, BlockId block) const {
  const Name name = loop.function().blocks[block].label.name;
  if (name.is_text() && by_name_.find(name) != no_id<BlockId>) return by_name_.find(name);
  const auto alike = by_shape_.find(loop.listing().shape_of(block));
  if (alike != by_shape_.end() && alike->second != no_id<BlockId>) return alike->second;
  if (!name.is_number() || numbered_.empty()) return no_id<BlockId>;
  return *std::partition_point(numbered_.begin(), numbered_.end() - 1, [&](BlockId id) {
    return whole_.function().blocks[id].label.name.number() < name.number();
  });
}

LoopContext LoopContextFinder::around(const Snapshot& loop) const {
  const Function& function = whole_.function();
  std::set<BlockId> near;
  for (const BlockId block : loop.function().blocks.ids()) {
    const BlockId place = likely_counterpart(loop, block);
    if (place == no_id<BlockId>) continue;
    const std::size_t middle = index_of(place);
    const std::size_t end = std::min(middle + context_radius + 1, function.blocks.size());
    for (std::size_t i = middle - std::min(middle, context_radius); i < end; ++i)
      near.insert(id_at<BlockId>(i));
  }

  const std::string_view text = whole_.module().text;
  std::string code(text.substr(0, text.find('\n') + 1));
  for (const BlockId id : near) {
    const Block& block = function.blocks[id];
    const Offset end = function.instructions[block.instructions.back()].span.end;
    if (!block.label.span.empty()) code.append(slice(text, block.label.span)).append("\n");
    code.append(slice(text, {function.instructions[block.instructions.first].span.begin, end}));
    code += '\n';
  }
  return {{code + "}\n"}, {near.begin(), near.end()}};
}

}  // namespace graph::pass_log
