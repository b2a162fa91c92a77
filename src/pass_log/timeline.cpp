#include "pass_log/timeline.h"

#include <algorithm>
#include <numeric>

#include "output/model/cfg_picture.h"
#include "output/model/diff_picture.h"
#include "pass_log/history_text.h"
#include "pass_log/step_comparer.h"
#include "support/demangle.h"

namespace graph::pass_log {
namespace {

Parts parts_for(const RenderOptions& render_options) {
  return render_options.questions.empty() ? Parts() : Parts{Part::semantics};
}

/// The facts of data flow need the whole function.
RenderOptions options_for(const Snapshot& snapshot, RenderOptions render_options) {
  if (snapshot.extent() == Extent::part) render_options.questions.clear();
  return render_options;
}

Picture draw_snapshot(const Snapshot& snapshot, const RenderOptions& render_options) {
  return draw_cfg(snapshot.module(), snapshot.function(), snapshot.flow(), snapshot.faults().all(),
                  options_for(snapshot, render_options));
}

void mark_absent_blocks(Picture& picture) {
  for (Picture::Node& node : picture.nodes) {
    if (!node.marks.has(Mark::missing)) continue;
    node.marks = {Mark::synthetic};
    node.heading.replace(node.heading.rfind('('), std::string::npos, "(not in this dump)");
  }
}

void name_step(const History& history, std::size_t number, const Doubts& doubts, Picture& picture) {
  const Step& step = history.steps[number];
  picture.list_entry.name = history.name;
  if (step.extent == Extent::part) mark_absent_blocks(picture);
  if (!picture.bare)
    picture.titles.push_back(printable(fmt::format("step {}: {}", number, step.pass)));
  // A part must not pass for the whole, even in a bare picture.
  if (step.extent == Extent::whole && !picture.shows_changes) return;
  std::vector<std::string> notes = notes_on(history, number, doubts);
  std::transform(notes.begin(), notes.end(), notes.begin(), printable);
  picture.notes.insert(picture.notes.begin(), notes.begin(), notes.end());
}

void list_step(const History& history, std::size_t number, Picture& picture) {
  const Step& step = history.steps[number];
  picture.list_entry.step = number;
  picture.list_entry.pass = step.pass;
  picture.list_entry.is_part = step.extent == Extent::part;
  picture.list_entry.is_faulty = step.is_faulty;
  if (number + 1 < history.steps.size()) return;
  picture.list_entry.gone_after = picture.strings.keep(deleter_of(history));
  if (history.is_cut_off) picture.notes.emplace_back(cut_off_note);
}

/// The log has no dump of a step that deleted a loop, so its picture is of the function as it was
/// last seen. A long function is not drawn again for each of its loops, which would take quadratic
/// space.
Picture draw_loop_deletion(const History& history, std::size_t number, const Snapshot* whole,
                           const RenderOptions& render_options) {
  constexpr std::size_t most_blocks_drawn_again = 2000;
  const std::optional<std::size_t> base = history.steps[number].last_whole;
  if (base && whole != nullptr &&
      (number - *base - 1) * whole->function().blocks.size() <= most_blocks_drawn_again) {
    Picture picture = draw_snapshot(*whole, render_options);
    // As notes, the lines do not count when the page looks for the steps that have some text.
    for (Picture::Line& line : picture.lines)
      if (line.kind == Picture::Line::Kind::code) line.kind = Picture::Line::Kind::annotation;
    picture.notes.push_back(fmt::format("this is the function as it was at step {}", *base));
    return picture;
  }
  Picture picture;
  picture.is_detailed = render_options.is_detailed;
  picture.list_entry.file = render_options.file;
  picture.bare = render_options.labels == Labels::none;
  if (!picture.bare) picture.titles = {printable(demangle(history.name))};
  picture.nodes.add({"(the next whole step shows the result)", {}, {Mark::synthetic}});
  return picture;
}

/// The blocks of `now` are the picture's first nodes, and the removed blocks are its last.
void add_keys(const Frame& now, const StepChange& change, Picture& picture) {
  for (const BlockId id : now.keys.ids()) picture.nodes[static_cast<NodeId>(id)].key = now.keys[id];
  if (!change.difference) return;
  const std::vector<Difference::Block>& blocks = change.difference->blocks;
  const auto is_removed = [](const Difference::Block& block) {
    return block.change == Change::removed;
  };
  auto node = picture.nodes.end() - std::count_if(blocks.begin(), blocks.end(), is_removed);
  for (const Difference::Block& block : blocks)
    if (is_removed(block)) (node++)->key = change.before.keys[block.old_id];
}

Picture draw_change(const History& history, std::size_t number, const StepChange& change,
                    const Frame& whole, const RenderOptions& render_options) {
  if (!change.now.snapshot) {
    Picture picture = draw_loop_deletion(history, number, whole.snapshot.get(), render_options);
    if (picture.nodes.size() >= whole.keys.size()) add_keys(whole, change, picture);
    return picture;
  }
  const Snapshot& now = *change.now.snapshot;
  Picture picture = change.difference ? draw_difference(*change.difference, now.faults().all(),
                                                        options_for(now, render_options))
                                      : draw_snapshot(now, render_options);
  if (!change.difference && number > 0)
    picture.notes.emplace_back(why_nothing_to_compare(history, number));
  add_keys(change.now, change, picture);
  return picture;
}

void draw_changes(const History& history, std::span<const std::size_t> numbers,
                  const RenderOptions& render_options,
                  const std::function<void(std::size_t, Picture&)>& use) {
  compare_steps(
      history, numbers,
      [&](std::size_t number, StepChange& change, const Frame& whole) {
        Picture picture = draw_change(history, number, change, whole, render_options);
        name_step(history, number, change.doubts, picture);
        use(number, picture);
      },
      parts_for(render_options));
}

}  // namespace

void draw_step(const History& history, std::size_t number, const RenderOptions& render_options,
               const UsePicture& use) {
  const Step& step = history.steps[number];
  const std::optional<std::size_t> drawn =
      step.is_loop_deletion() ? history.steps[number].last_whole : number;
  std::optional<Snapshot> snapshot;
  if (drawn)
    snapshot.emplace(history.steps[*drawn].excerpt, history.steps[*drawn].extent, std::nullopt,
                     parts_for(render_options));
  Picture picture =
      drawn == number
          ? draw_snapshot(*snapshot, render_options)
          : draw_loop_deletion(history, number, snapshot ? &*snapshot : nullptr, render_options);
  name_step(history, number, {step.other_passes}, picture);
  use(picture);
}

void draw_step_change(const History& history, std::size_t number,
                      const RenderOptions& render_options, const UsePicture& use) {
  draw_changes(history, {&number, 1}, render_options,
               [&](std::size_t, const Picture& picture) { use(picture); });
}

void draw_timeline(const History& history, const RenderOptions& render_options,
                   const UsePicture& use) {
  std::vector<std::size_t> numbers(history.steps.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  draw_changes(history, numbers, render_options, [&](std::size_t number, Picture& picture) {
    list_step(history, number, picture);
    use(picture);
  });
}

}  // namespace graph::pass_log
