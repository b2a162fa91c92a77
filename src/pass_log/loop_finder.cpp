#include "pass_log/loop_finder.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <unordered_set>

namespace graph::pass_log {
namespace {

/// Copies blocks of a function into a text, and remembers where their parts came from.
class Extractor {
 public:
  explicit Extractor(const Snapshot& from)
      : from_(from), text_(from.module().text.substr(0, from.module().text.find('\n') + 1)) {}

  void add_comment(std::string_view comment) { text_ += comment; }

  /// A block that is already there is passed over.
  void add(BlockId id) {
    const Function& function = from_.function();
    const Block& block = function.blocks[id];
    if (block.instructions.empty() || !taken_.insert(id).second) return;
    const Offset begin = block.label.span.begin;
    const auto shift = static_cast<Offset>(text_.size()) - begin;
    const auto add_origin = [&](Span span) {
      origins_.push_back({{span.begin + shift, span.end + shift}, span});
    };
    add_origin(block.label.span);
    for (const Instruction& each : function.instructions[block.instructions]) add_origin(each.span);
    for (const Successor& each : function.successors[block.successors])
      add_origin(each.target.span);
    const Offset end = function.instructions[block.instructions.back()].span.end;
    text_.append(slice(from_.module().text, {begin, end})).append("\n");
    blocks_.push_back(id);
  }

  LoopExtract finish() {
    const Excerpt excerpt{.text = text_ + "}\n", .file = from_.source().name()};
    return {std::make_unique<Snapshot>(excerpt, Extent::part, Origins(std::move(origins_))),
            std::move(blocks_)};
  }

 private:
  const Snapshot& from_;
  std::string text_;
  std::vector<Origins::Entry> origins_;
  std::unordered_set<BlockId> taken_;
  std::vector<BlockId> blocks_;
};

}  // namespace

LoopFinder::LoopFinder(const Snapshot& function)
    : function_(function),
      forest_(find_loops(function.flow().cfg, Dominators(function.flow().cfg))),
      by_name_(name_blocks(function.function())),
      own_blocks_(forest_.loops.size()),
      children_(forest_.loops.size()) {
  for (const BlockId block : forest_.innermost.ids()) {
    const LoopId id = forest_.innermost[block];
    if (id == no_id<LoopId>) continue;
    own_blocks_[id].push_back(block);
    const Loop& loop = forest_.loops[id];
    if (loop.header != block) continue;
    if (loop.parent != no_id<LoopId>) children_[loop.parent].push_back(id);
    if (function.function().blocks[block].label.name.is_number()) numbered_.push_back(id);
  }
}

std::int64_t LoopFinder::number_of(BlockId block) const {
  return function_.function().blocks[block].label.name.number();
}

std::vector<BlockId> LoopFinder::blocks_of(LoopId loop) const {
  std::vector<BlockId> blocks;
  for (std::vector<LoopId> pending = {loop}; !pending.empty();) {
    const LoopId id = pending.back();
    pending.pop_back();
    blocks.insert(blocks.end(), own_blocks_[id].begin(), own_blocks_[id].end());
    pending.insert(pending.end(), children_[id].begin(), children_[id].end());
  }
  std::sort(blocks.begin(), blocks.end());
  return blocks;
}

bool LoopFinder::contains(LoopId outer, LoopId inner) const {
  if (outer == no_id<LoopId> || inner == no_id<LoopId>) return false;
  while (forest_.loops[inner].depth > forest_.loops[outer].depth)
    inner = forest_.loops[inner].parent;
  return inner == outer;
}

/// The outermost loop that has a block of the same name as one in the dump's loop.
LoopId LoopFinder::find_by_names(const Snapshot& dump) const {
  LoopId found = no_id<LoopId>;
  for (const Block& block : dump.function().blocks[dump.loop_body()]) {
    const BlockId id =
        block.label.name.is_text() ? by_name_.find(block.label.name) : no_id<BlockId>;
    if (id == no_id<BlockId> || forest_.depth(id) == 0) continue;
    if (found == no_id<LoopId> || forest_.depth(id) < forest_.loops[found].depth)
      found = forest_.innermost[id];
  }
  return found;
}

std::vector<LoopId> LoopFinder::loops_near(std::int64_t number) const {
  constexpr std::ptrdiff_t radius = 6;
  const auto middle = std::partition_point(numbered_.begin(), numbered_.end(), [&](LoopId id) {
    return number_of(forest_.loops[id].header) < number;
  });
  return {middle - std::min(radius, middle - numbered_.begin()),
          middle + std::min(radius, numbered_.end() - middle)};
}

/// The share of their instructions that two loops have in common, from 0 to 1.
double LoopFinder::similarity(LoopId loop, const Snapshot& dump) const {
  constexpr std::size_t most_shrinkage = 8;
  if (forest_.loops[loop].size > most_shrinkage * dump.function().blocks.size()) return 0;
  std::unordered_map<Hash, std::ptrdiff_t> shapes;
  std::size_t total = 0;
  std::size_t shared = 0;
  for (const Block& block : dump.function().blocks[dump.loop_body()]) {
    total += block.instructions.size();
    for (const Listing::Line& line : dump.listing().lines[block.instructions]) ++shapes[line.shape];
  }
  for (const BlockId id : blocks_of(loop)) {
    const IdRange<InstructionId> code = function_.function().blocks[id].instructions;
    total += code.size();
    for (const Listing::Line& line : function_.listing().lines[code])
      shared += shapes[line.shape]-- > 0 ? 2U : 0U;
  }
  return static_cast<double>(shared) / static_cast<double>(total + 1);
}

// A block keeps its name through a pass, but its number shifts with any change before it. So
// numbers only narrow the search, and decide between loops that are about as similar.
LoopId LoopFinder::find(const Snapshot& dump) {
  if (dump.loop_body().empty()) return no_id<LoopId>;
  const Name header = dump.function().blocks[dump.loop_body().first].label.name;
  if (const LoopId named = find_by_names(dump); named != no_id<LoopId> || !header.is_number())
    return named;
  const auto shift_of = [&](LoopId id) {
    return std::int64_t{header.number()} - number_of(forest_.loops[id].header);
  };
  constexpr double weight_of_distance = 0.25;
  const auto size = static_cast<double>(dump.function().instructions.size());
  LoopId best = no_id<LoopId>;
  double best_score = 0;
  for (const std::int64_t drift : {std::int64_t{0}, drift_}) {
    for (const LoopId id : loops_near(header.number() - drift)) {
      const auto distance = static_cast<double>(std::abs(shift_of(id) - drift));
      const double score = similarity(id, dump) - weight_of_distance * distance / (distance + size);
      if (score <= best_score) continue;
      best = id;
      best_score = score;
    }
  }
  if (best != no_id<LoopId>) drift_ = shift_of(best);
  return best;
}

LoopExtract LoopFinder::extract(LoopId loop, const Snapshot& dump) const {
  const Cfg& cfg = function_.flow().cfg;
  const BlockId header = forest_.loops[loop].header;
  const std::vector<BlockId> body = blocks_of(loop);
  Extractor extractor(function_);
  for (const BlockId block : cfg.predecessors[header])
    if (!std::binary_search(body.begin(), body.end(), block)) extractor.add(block);
  extractor.add_comment(loop_comment);
  extractor.add(header);
  for (const BlockId block : body) extractor.add(block);
  extractor.add_comment(exits_comment);
  for (const BlockId block : body)
    for (const BlockId successor : cfg.successors[block]) extractor.add(successor);
  for (const Block& block : dump.function().blocks)
    if (block.label.name.is_text() && by_name_.find(block.label.name) != no_id<BlockId>)
      extractor.add(by_name_.find(block.label.name));
  return extractor.finish();
}

}  // namespace graph::pass_log
