#include "pass_log/step_comparer.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "pass_log/line_fates.h"
#include "pass_log/loop_finder.h"
#include "passes/diff/match.h"

namespace graph::pass_log {
namespace {

constexpr std::uint32_t no_key = UINT32_MAX;

enum Group : std::uint8_t { preheader, loop_body, exits, first_free_group };

/// A loop pass leaves a block in its place: before the loop, in it, or after it.
IdVector<BlockId, Hash> groups_of(const Snapshot& snapshot) {
  const IdRange<BlockId> body = snapshot.loop_body();
  IdVector<BlockId, Hash> groups;
  for (const BlockId id : snapshot.function().blocks.ids())
    groups.add(id < body.first ? preheader : id < body.last ? loop_body : exits);
  return groups;
}

/// A pass numbers no block before a loop anew, so a preheader with the same number is the same one.
bool have_one_preheader(const Snapshot& before, const Snapshot& after) {
  return before.loop_body().first > entry_block && after.loop_body().first > entry_block &&
         before.function().blocks.front().label.name == after.function().blocks.front().label.name;
}

Lineage lineage_of(const Snapshot& before, const Snapshot& after) {
  Lineage lineage{after.extent() == Extent::part,
                  {before.function().blocks.size(), after.function().blocks.size()},
                  groups_of(before),
                  groups_of(after)};
  if (!before.loop_body().empty() && !after.loop_body().empty()) {
    lineage.old_start = before.loop_body().first;
    lineage.new_start = after.loop_body().first;
  }
  if (have_one_preheader(before, after)) lineage.known.join(entry_block, entry_block);
  return lineage;
}

/// Gives the blocks of a function the keys that they had in an earlier dump of one of its loops.
void carry_keys(const Frame& loop, LoopFinder& finder, Frame& function) {
  const LoopId found = finder.find(*loop.snapshot);
  if (found == no_id<LoopId>) return;
  const LoopExtract extract = finder.extract(found, *loop.snapshot);
  const Pairing<BlockId> pairs =
      track_blocks(Version(loop.snapshot->listing()), Version(extract.snapshot->listing()),
                   lineage_of(*loop.snapshot, *extract.snapshot));
  for (const BlockId id : loop.keys.ids()) {
    const BlockId partner = pairs.new_of[id];
    if (index_of(partner) >= extract.blocks.size()) continue;
    // A later pass often merges a preheader or an exit into a block that lay outside the dump.
    if (loop.snapshot->is_in_loop(id) ||
        loop.snapshot->listing().shape_of(id) == extract.snapshot->listing().shape_of(partner))
      function.keys[extract.blocks[index_of(partner)]] = loop.keys[id];
  }
}

/// Pairs the blocks that already share a key. A new block with any other key was made by a loop
/// pass, so it has no partner. A key that two loops have passed on stays with the first block.
void add_known_keys(const Frame& before, Frame& now, Lineage& lineage) {
  std::unordered_map<std::uint32_t, BlockId> old_blocks;
  for (const BlockId id : before.keys.ids()) old_blocks.emplace(before.keys[id], id);
  std::unordered_set<std::uint32_t> taken;
  for (const BlockId id : now.keys.ids()) {
    if (now.keys[id] == no_key) continue;
    if (!taken.insert(now.keys[id]).second)
      now.keys[id] = no_key;
    else if (const auto old = old_blocks.find(now.keys[id]); old != old_blocks.end())
      lineage.known.join(old->second, id);
    else
      lineage.new_groups[id] = first_free_group;
  }
}

bool has_names(const Snapshot& loop) {
  const std::span<const Block> body = loop.function().blocks[loop.loop_body()];
  return std::any_of(body.begin(), body.end(),
                     [](const Block& block) { return block.label.name.is_text(); });
}

bool merges_into_successors(const std::string& pass) { return pass == "JumpThreadingPass"; }

/// Compares the steps of a function one after another, and follows each block through them.
class StepComparer {
 public:
  explicit StepComparer(Parts more_parts) : more_parts_(more_parts) {}

  /// It has to be given the steps in order, starting with step 0 or with a whole function.
  [[nodiscard]] StepChange compare_next(const Step&);

  /// The last whole function so far; it has no snapshot if there was none.
  [[nodiscard]] const Frame& whole() const { return whole_; }

 private:
  /// The last dump of a loop that has changed since the last whole function.
  struct SeenLoop {
    Frame frame;
    LoopId loop;  // in `whole_`
  };

  [[nodiscard]] Frame frame_of(const Excerpt&, Extent) const;
  [[nodiscard]] StepChange compare_function(const Step&);
  [[nodiscard]] StepChange compare_loop(const Step&);
  [[nodiscard]] StepChange compare_with_last_seen(const Excerpt& loop);
  [[nodiscard]] LoopId find_in_whole(const Snapshot& dump);
  [[nodiscard]] Frame extract_from_whole(LoopId, const Snapshot& dump);
  void compare_frames(StepChange&, std::span<const SeenLoop> inner_loops, bool keeps_ends = false);

  Parts more_parts_;
  Frame whole_;
  const DumpLanguage* language_ = nullptr;  // of the last whole function
  std::optional<LoopFinder> loops_of_whole_;
  std::vector<SeenLoop> seen_loops_;    // LLVM visits inner loops first, so this works as a stack.
  PassList loop_passes_;                // since the last whole function
  bool has_deleted_loop_ = false;       // since the last dump
  bool may_have_copied_loops_ = false;  // since the last whole function
  std::uint32_t next_key_ = 0;
};

Frame StepComparer::frame_of(const Excerpt& excerpt, Extent extent) const {
  auto snapshot = std::make_shared<const Snapshot>(excerpt, extent, std::nullopt, more_parts_);
  const std::size_t blocks = snapshot->function().blocks.size();
  return {std::move(snapshot), IdVector<BlockId, std::uint32_t>(blocks, no_key)};
}

/// Finds the difference and the keys. `inner_loops` were dumped after `change.before`.
void StepComparer::compare_frames(StepChange& change, std::span<const SeenLoop> inner_loops,
                                  bool keeps_ends) {
  Frame& now = change.now;
  if (!inner_loops.empty()) {
    LoopFinder finder(*now.snapshot);
    for (const SeenLoop& inner : inner_loops) carry_keys(inner.frame, finder, now);
  }
  if (const Frame& before = change.before; before.snapshot) {
    Lineage lineage = lineage_of(*before.snapshot, *now.snapshot);
    lineage.keeps_ends = keeps_ends;
    if (!inner_loops.empty()) add_known_keys(before, now, lineage);
    change.difference.emplace(
        compare(before.snapshot->listing(), now.snapshot->listing(), lineage));
    for (const Difference::Block& block : change.difference->blocks)
      if (block.old_id != no_id<BlockId> && block.new_id != no_id<BlockId>)
        now.keys[block.new_id] = before.keys[block.old_id];
  }
  for (std::uint32_t& key : now.keys)
    if (key == no_key) key = next_key_++;
}

StepChange StepComparer::compare_function(const Step& step) {
  // Instruction selection leaves no line as it was.
  if (std::exchange(language_, step.language) != step.language) {
    whole_ = {};
    seen_loops_.clear();
  }
  StepChange change{frame_of(step.excerpt, Extent::whole), whole_, whole_.snapshot};
  compare_frames(change, seen_loops_, merges_into_successors(step.pass));
  seen_loops_.clear();
  loop_passes_ = {};
  may_have_copied_loops_ = false;
  loops_of_whole_.reset();
  whole_ = change.now;
  return change;
}

Frame StepComparer::extract_from_whole(LoopId loop, const Snapshot& dump) {
  LoopExtract extract = loops_of_whole_->extract(loop, dump);
  Frame frame{std::move(extract.snapshot)};
  // Broken IR may not read back as the same blocks.
  for (std::size_t i = 0; i < frame.snapshot->function().blocks.size(); ++i)
    frame.keys.add(i < extract.blocks.size() ? whole_.keys[extract.blocks[i]] : next_key_++);
  return frame;
}

/// Passes may have left nothing of a loop's code. Then its preheader still tells which loop it is.
LoopId StepComparer::find_in_whole(const Snapshot& dump) {
  if (!whole_.snapshot) return no_id<LoopId>;
  if (!loops_of_whole_) loops_of_whole_.emplace(*whole_.snapshot);
  const LoopId found = loops_of_whole_->find(dump);
  const bool is_last_seen = found == no_id<LoopId> && !seen_loops_.empty() && !has_deleted_loop_ &&
                            have_one_preheader(*seen_loops_.back().frame.snapshot, dump);
  return is_last_seen ? seen_loops_.back().loop : found;
}

/// Compares a loop with its own last dump, or else with its blocks in the last whole function. In
/// that case the difference includes what passes on other loops have done to those blocks.
StepChange StepComparer::compare_with_last_seen(const Excerpt& excerpt) {
  StepChange change{frame_of(excerpt, Extent::part)};
  const LoopId loop = find_in_whole(*change.now.snapshot);
  auto inner = seen_loops_.end();
  while (inner != seen_loops_.begin() && loop != no_id<LoopId> &&
         loops_of_whole_->contains(loop, (inner - 1)->loop))
    --inner;
  if (inner != seen_loops_.end() && seen_loops_.back().loop == loop && !has_deleted_loop_) {
    change.before = seen_loops_.back().frame;
    change.source_before = change.before.snapshot;
    compare_frames(change, {});
  } else {
    if (loop != no_id<LoopId>) change.before = extract_from_whole(loop, *change.now.snapshot);
    change.source_before = whole_.snapshot;
    change.doubts = {loop_passes_, !loop_passes_.empty()};
    compare_frames(change, {inner, seen_loops_.end()});
  }
  change.doubts.may_be_other_loop =
      may_have_copied_loops_ && change.difference && !has_names(*change.now.snapshot);
  seen_loops_.erase(inner, seen_loops_.end());
  seen_loops_.push_back({change.now, loop});
  return change;
}

StepChange StepComparer::compare_loop(const Step& step) {
  if (step.loop_before.text.empty()) return compare_with_last_seen(step.excerpt);
  const Frame before = compare_with_last_seen(step.loop_before).now;
  StepChange change{frame_of(step.excerpt, Extent::part), before, before.snapshot};
  compare_frames(change, {});
  seen_loops_.back().frame = change.now;
  return change;
}

StepChange StepComparer::compare_next(const Step& step) {
  StepChange change = step.is_loop_deletion()        ? StepChange()
                      : step.extent == Extent::whole ? compare_function(step)
                                                     : compare_loop(step);
  has_deleted_loop_ = step.is_loop_deletion();
  // Unrolling and unswitching end a loop by copying it, and shift the numbers of later blocks far.
  may_have_copied_loops_ = may_have_copied_loops_ || has_deleted_loop_;
  if (step.extent == Extent::part) loop_passes_.add(step.pass);
  if (change.difference) mark_kept_lines(*change.difference);
  if (change.difference && step.extent == Extent::part)
    mark_doubts(*change.before.snapshot, *change.now.snapshot, !change.doubts.may_be_other_loop,
                *change.difference);
  change.doubts.other_passes.remove(step.pass);
  for (const std::string& pass : step.other_passes.names()) change.doubts.other_passes.add(pass);
  return change;
}

}  // namespace

void compare_steps(const History& history, std::span<const std::size_t> numbers,
                   const UseChange& use, Parts more_parts) {
  StepComparer comparer(more_parts);
  std::size_t next = 0;
  for (const std::size_t number : numbers) {
    // Only the keys depend on the steps before the last whole one.
    if (next < number) next = std::max(next, history.steps[number].last_whole.value_or(0));
    while (next < number) static_cast<void>(comparer.compare_next(history.steps[next++]));
    StepChange change = comparer.compare_next(history.steps[next++]);
    use(number, change, comparer.whole());
  }
}

}  // namespace graph::pass_log
