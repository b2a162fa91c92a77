#include "pass_log/recorder.h"

#include "llvm/notation.h"

namespace graph::pass_log {
namespace {

Step step_of(std::string pass, Excerpt excerpt, const Snapshot& snapshot) {
  return {std::move(pass),
          snapshot.extent(),
          std::move(excerpt),
          snapshot.function().blocks.size(),
          snapshot.function().instructions.size(),
          snapshot.faults().has_errors()};
}

}  // namespace

/// The pass whose work a dump shows; empty if the log does not name it.
std::string Recorder::take_credited_pass(const DumpContext& context) {
  const Banner& banner = context.banner;
  const bool is_after = banner.time == Banner::Time::after;
  std::string credited = std::exchange(running_, is_after ? "" : banner.pass);
  if (!history_.steps.empty()) return is_after ? banner.pass : credited;
  if (!is_after) return "(start)";
  return context.follows_whole_module ? banner.pass : "(first seen after " + banner.pass + ")";
}

bool Recorder::ends_in_part() const {
  return !history_.steps.empty() && history_.steps.back().extent == Extent::part;
}

void Recorder::add_step(Step step) {
  std::vector<Step>& steps = history_.steps;
  if (step.pass.empty()) step.pass = "(not in the log)";
  const auto release = [&](Step& earlier) {
    if (!keeps_every_text_) earlier.excerpt = {};
  };
  if (ends_in_part()) release(steps.back());
  if (step.extent == Extent::whole) {
    if (last_whole_ < steps.size()) release(steps[last_whole_]);
    last_whole_ = steps.size();
  }
  steps.push_back(std::move(step));
}

void Recorder::add_function(const Excerpt& excerpt, const DumpContext& context) {
  std::string credited = take_credited_pass(context);
  std::vector<Step>& steps = history_.steps;
  const bool follows_whole = !steps.empty() && !ends_in_part();
  if (follows_whole && last_loop_.empty() && steps.back().excerpt.text == excerpt.text) return;

  const Snapshot snapshot(context.file, excerpt, Extent::whole);
  // This dump precedes a pass and follows a loop pass, but the loop pass may not have caused what
  // it shows.
  if (context.banner.time == Banner::Time::before && !last_loop_.empty() &&
      loop_changes_.leaves_loops_alone(snapshot))
    credited = ends_in_part() ? "" : before_loops_;
  Step step = step_of(credited, excerpt, snapshot);
  const Hash earlier = std::exchange(fingerprint_, snapshot.fingerprint());
  if (follows_whole && fingerprint_ == earlier) {
    steps.back().excerpt = excerpt;  // The next dump is likely to share its names.
  } else if (ends_in_part() && !context.lists_only_changes &&
             (credited.empty() || loop_changes_.explains(snapshot))) {
    step.pass = steps.back().pass;
    if (credited != step.pass) step.seen_after = std::move(credited);
    steps.pop_back();
    add_step(std::move(step));
  } else {
    add_step(std::move(step));
  }
  loop_changes_.on_function(snapshot);
  last_loop_.clear();
}

/// The line that opens the function. The real line is used where it is known, because its
/// parameters decide the number of an entry block that has no label.
std::string Recorder::header() const {
  if (last_whole_ >= history_.steps.size())
    return "define void " + llvm::spell(Name(history_.name), Scope::global) + "() {";
  const std::string& text = history_.steps[last_whole_].excerpt.text;
  return text.substr(0, text.find('\n'));
}

bool Recorder::add_loop(const Excerpt& loop, const DumpContext& context) {
  std::string credited = take_credited_pass(context);
  if (last_loop_.empty()) {
    first_loop_pass_ = context.banner.pass;
    before_loops_ = credited;
  } else if (context.banner.time == Banner::Time::before &&
             context.banner.pass == first_loop_pass_) {
    credited.clear();  // The passes start over, so the last one ran on another loop.
  }
  if (loop.text == last_loop_) return true;
  last_loop_ = loop.text;
  Excerpt excerpt = wrap_loop(header(), loop);
  const Snapshot snapshot(context.file, excerpt, Extent::part);
  if (loop.may_be_cut && snapshot.faults().has_errors()) return false;
  if (loop_changes_.on_loop(snapshot, context.lists_only_changes) && !credited.empty())
    add_step(step_of(std::move(credited), std::move(excerpt), snapshot));
  return true;
}

void Recorder::add_loop_deletion(const DumpContext& context) {
  running_.clear();
  if (history_.steps.empty()) return;
  loop_changes_.on_loop_deleted();
  add_step({context.banner.pass, Extent::part});
}

}  // namespace graph::pass_log
