#include "pass_log/timeline.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "output/model/cfg_picture.h"
#include "output/model/diff_picture.h"
#include "pass_log/history_text.h"
#include "pass_log/loop_context.h"
#include "support/demangle.h"

namespace graph::pass_log {
namespace {

void name_step(const History& history, std::size_t number, Picture& picture) {
  const Step& step = history.steps[number];
  const std::string note = note_on(history, number);
  picture.list_entry.name = history.name;
  if (step.extent == Extent::part) {
    for (Picture::Node& node : picture.nodes) {
      if (!node.marks.has(Mark::missing)) continue;
      node.marks = {Mark::synthetic};
      node.heading.replace(node.heading.rfind('('), std::string::npos, "(not in this dump)");
    }
  }
  if (step.blocks == 0 && !picture.bare) picture.titles = {printable(demangle(history.name))};
  if (!picture.bare)
    picture.titles.push_back(printable(fmt::format("step {}: {}", number, step.pass)));
  // A part must not pass for the whole, even in a bare picture.
  if (step.extent == Extent::part || (picture.shows_changes && !note.empty()))
    picture.notes.push_back(printable(note));
}

std::size_t count_changes(const Difference& difference) {
  std::size_t count = 0;
  for (const Difference::Block& block : difference.blocks)
    for (const Difference::Line& line : block.lines) count += line.change == Change::none ? 0 : 1;
  return count;
}

class TimelineDrawer {
 public:
  TimelineDrawer(const History& history, const RenderOptions& render_options)
      : history_(history), render_options_(render_options) {}

  void draw(std::size_t number, const std::function<void(const Picture&)>& use) {
    const Step& step = history_.steps[number];
    Frame frame{
        std::make_unique<Snapshot>(std::string(render_options_.file), step.excerpt, step.extent),
        {}};
    Picture picture = draw_frame(frame);
    name_step(history_, number, picture);
    picture.list_entry.step = number;
    picture.list_entry.pass = step.pass;
    picture.list_entry.is_part = step.extent == Extent::part;
    if (number + 1 == history_.steps.size()) picture.list_entry.gone_after = history_.gone_after;
    use(picture);
    if (step.extent == Extent::whole) {
      part_ = {};
      loop_contexts_.reset();
    }
    (step.extent == Extent::whole ? whole_ : part_) = std::move(frame);
  }

 private:
  struct Frame {
    std::unique_ptr<Snapshot> snapshot;
    IdVector<BlockId, std::uint32_t> keys;
  };

  /// As much of the last whole function as it takes to compare `now` with.
  const Frame& whole_for(const Snapshot& now) {
    if (!whole_.snapshot || now.extent() == Extent::whole ||
        !LoopContextFinder::pays_off(*whole_.snapshot, now))
      return whole_;
    if (!loop_contexts_) loop_contexts_.emplace(*whole_.snapshot);
    const LoopContext found = loop_contexts_->around(now);
    loop_context_.snapshot = std::make_unique<Snapshot>("", found.excerpt, Extent::whole);
    loop_context_.keys.clear();
    for (const BlockId id : found.blocks) loop_context_.keys.add(whole_.keys[id]);
    // Where no block was found, the reader makes up an empty one.
    while (loop_context_.keys.size() < loop_context_.snapshot->function().blocks.size())
      loop_context_.keys.add(next_key_++);
    return loop_context_;
  }

  /// A whole function is compared with the last whole function. A loop is compared with that or
  /// with the last loop, whichever is more like it, since the last loop may have been a different
  /// one.
  Picture draw_frame(Frame& frame) {
    const Snapshot& now = *frame.snapshot;
    std::optional<Difference> best;
    const Frame* base = nullptr;
    for (const Frame* earlier : {&whole_for(now), &std::as_const(part_)}) {
      if (!earlier->snapshot || (earlier == &part_ && now.extent() == Extent::whole)) continue;
      Difference difference = compare(earlier->snapshot->listing(), now.listing(),
                                      earlier->snapshot->extent(), now.extent());
      if (best && count_changes(*best) < count_changes(difference)) continue;
      best.emplace(std::move(difference));
      base = earlier;
    }
    Picture picture = best ? draw_difference(*best, now.faults().all(), render_options_)
                           : draw_cfg(now.module(), now.function(), now.flow(), now.faults().all(),
                                      render_options_);
    for (std::size_t i = 0; i < now.function().blocks.size(); ++i) frame.keys.add(next_key_++);
    if (best) inherit_keys(*best, *base, frame, picture);
    for (const BlockId id : frame.keys.ids())
      picture.nodes[static_cast<NodeId>(id)].key = frame.keys[id];
    return picture;
  }

  /// The removed blocks are the picture's last nodes.
  static void inherit_keys(const Difference& difference, const Frame& base, Frame& frame,
                           Picture& picture) {
    auto removed =
        picture.nodes.end() - std::count_if(difference.blocks.begin(), difference.blocks.end(),
                                            [](const Difference::Block& block) {
                                              return block.change == Change::removed;
                                            });
    for (const Difference::Block& block : difference.blocks) {
      if (block.change == Change::removed)
        (removed++)->key = base.keys[block.old_id];
      else if (block.change != Change::added)
        frame.keys[block.new_id] = base.keys[block.old_id];
    }
  }

  const History& history_;
  const RenderOptions& render_options_;
  Frame whole_;
  Frame part_;
  Frame loop_context_;
  std::optional<LoopContextFinder> loop_contexts_;  // in `whole_`
  std::uint32_t next_key_ = 0;
};

}  // namespace

Picture draw_step(const History& history, std::size_t step, const Snapshot& snapshot,
                  const RenderOptions& render_options) {
  Picture picture = draw_cfg(snapshot.module(), snapshot.function(), snapshot.flow(),
                             snapshot.faults().all(), render_options);
  name_step(history, step, picture);
  return picture;
}

void draw_timeline(const History& history, const RenderOptions& render_options,
                   const std::function<void(const Picture&)>& use) {
  TimelineDrawer drawer(history, render_options);
  for (std::size_t step = 0; step < history.steps.size(); ++step) drawer.draw(step, use);
}

}  // namespace graph::pass_log
