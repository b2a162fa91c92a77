#include "pass_log/recorder.h"

#include <algorithm>

#include "llvm/notation.h"
#include "passes/diff/align.h"

namespace graph::pass_log {
namespace {

Step step_of(std::string pass, Excerpt excerpt, const Snapshot& snapshot) {
  return {std::move(pass),
          snapshot.extent(),
          excerpt.language,
          std::move(excerpt),
          snapshot.function().blocks.size(),
          snapshot.function().instructions.size(),
          snapshot.faults().has_errors()};
}

Hash hash_callees(const Snapshot& snapshot) {
  Hash sum = 0;
  for (const Operand& operand : *snapshot.function().operands)
    if (operand.role == Role::callee && operand.kind == OperandKind::global)
      sum += identity_of(operand.mention.name);
  return sum;
}

/// Whether two versions of a function share less than half of the longer one's instructions.
bool are_mostly_unlike(const Snapshot& now, const Excerpt& earlier) {
  const auto shapes_of = [](const Snapshot& snapshot) {
    std::vector<Hash> shapes;
    for (const Listing::Line& line : snapshot.listing().lines) shapes.push_back(line.shape);
    return shapes;
  };
  const std::vector<Hash> before = shapes_of(Snapshot(earlier, Extent::whole));
  const std::vector<Hash> after = shapes_of(now);
  return 2 * equal_in_order(before, after).size() < std::max(before.size(), after.size());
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
  if (step.pass.empty()) step.pass = unlogged_pass;
  step.other_passes.remove(step.pass);
  const auto release = [&](Step& earlier) {
    if (!keeps_every_text_) earlier.excerpt = {};
  };
  if (!keeps_every_text_) step.loop_before = {};
  if (ends_in_part()) release(steps.back());
  if (last_whole_ < steps.size()) step.last_whole = last_whole_;
  if (step.extent == Extent::whole) {
    if (last_whole_ < steps.size()) release(steps[last_whole_]);
    last_whole_ = steps.size();
  }
  steps.push_back(std::move(step));
}

/// The dump's own pass is ruled out, so the credit goes to a pass that is known to reach into other
/// functions.
void Recorder::credit_bystander(Step& step, const DumpContext& context) {
  const bool is_emptied =
      step.instructions == 1 && step.excerpt.text.ends_with(" unreachable\n}\n");
  if (is_emptied) step.other_passes.add(context.side_effects.inliner());
  step.seen_after = context.banner.pass;
  step.pass = step.other_passes.empty() ? "" : step.other_passes.names().back();
  has_unlogged_work_ = has_unlogged_work_ || step.pass.empty();
}

/// Gives the last loop pass's step the whole function, in place of its loop.
void Recorder::complete_loop_step(Step& step) {
  std::string later_pass = std::exchange(step.pass, history_.steps.back().pass);
  step.other_passes.add(later_pass);
  if (later_pass != step.pass) step.seen_after = std::move(later_pass);
  history_.steps.pop_back();
}

/// -print-changed=quiet has no line at all for a pass that deletes a loop. It is the only kind of
/// log that neither starts with a dump nor has a dump for a pass that did nothing. This returns
/// whether such a log has lost a loop.
bool Recorder::note_loop_count(const Snapshot& snapshot, const DumpContext& context) {
  if (context.lists_only_changes || has_idle_dumps_) return false;
  const std::size_t earlier = std::exchange(loop_count_, snapshot.count_loops());
  return loop_count_ < earlier;
}

/// A short pipeline gives no sign when it starts again, since any pass may run twice. But a first
/// pass that comes again with quite other code may belong to another compilation.
bool Recorder::may_be_namesake(const Snapshot& snapshot, const DumpContext& context) const {
  return context.banner.pass == first_pass_ && context.banner.is_local() && !ends_in_part() &&
         are_mostly_unlike(snapshot, history_.steps.back().excerpt);
}

Step Recorder::step_for_function(std::string credited, const Excerpt& excerpt,
                                 const Snapshot& snapshot, const DumpContext& context) {
  Step step = step_of(std::move(credited), excerpt, snapshot);
  const bool has_lost_loop = note_loop_count(snapshot, context);
  const Hash earlier_callees = std::exchange(callees_, hash_callees(snapshot));
  if (history_.steps.empty()) {
    first_pass_ = context.banner.pass;
    return step;
  }
  // A pass on machine code changes only its own function.
  if (excerpt.language == &mir_dumps) {
    step.other_passes = loops_.suspects;
    if (history_.is_cut_off) step.other_passes.add(unlogged_pass);
    return step;
  }
  // This dump precedes a pass and follows a loop pass, but the loop pass may not have caused what
  // it shows.
  if (context.banner.time == Banner::Time::before && !loops_.last_text.empty() &&
      loop_changes_.leaves_loops_alone(snapshot))
    loops_.suspects.add(std::exchange(step.pass, ends_in_part() ? "" : loops_.earlier_pass));
  step.other_passes = loops_.suspects;
  if (history_.is_cut_off || has_unlogged_work_ || has_lost_loop ||
      may_be_namesake(snapshot, context))
    step.other_passes.add(unlogged_pass);
  if (callees_ != earlier_callees)
    step.other_passes.add(context.side_effects.splitter_since(last_dump_time_));
  context.side_effects.add_call_rewriters(snapshot, last_dump_time_, step.other_passes);

  if (ends_in_part() &&
      (step.pass.empty() || (!context.lists_only_changes && loop_changes_.explains(snapshot))))
    complete_loop_step(step);
  else if (context.is_bystander)
    credit_bystander(step, context);
  else if (step.pass.empty() && !step.other_passes.empty())
    step.pass = step.other_passes.names().back();
  return step;
}

void Recorder::add_function(const Excerpt& excerpt, const DumpContext& context) {
  std::vector<Step>& steps = history_.steps;
  // A pass over all of the machine code dumps the IR once more, though that is no longer what is
  // compiled.
  const bool is_machine_code = excerpt.language == &mir_dumps;
  if (!is_machine_code && !steps.empty() && steps.back().language == &mir_dumps) return;
  std::string credited = take_credited_pass(context);
  // Before instruction selection, a function's machine code has no blocks yet.
  if (is_machine_code && excerpt.text.find("bb.") == std::string::npos) return;
  const bool follows_whole = !steps.empty() && !ends_in_part();
  const bool is_same = follows_whole && steps.back().excerpt.text == excerpt.text;
  const bool is_idle = is_same || (follows_whole && excerpt.language->is_renumbering(
                                                        steps.back().excerpt.text, excerpt.text));
  if (is_idle && !is_same)
    steps.back().excerpt = excerpt;  // The next dump is likely to be the same.
  has_idle_dumps_ = has_idle_dumps_ || (is_idle && context.banner.is_local());
  if (!is_idle || !loops_.last_text.empty()) {
    const Snapshot snapshot(excerpt, Extent::whole);
    const Hash earlier = std::exchange(fingerprint_, snapshot.fingerprint());
    if (follows_whole && fingerprint_ == earlier)
      steps.back().excerpt = excerpt;  // The next dump is likely to share its names.
    else
      add_step(step_for_function(std::move(credited), excerpt, snapshot, context));
    loop_changes_.on_function(snapshot);
    loops_ = {};
  }
  last_dump_time_ = context.side_effects.time();
  history_.is_cut_off = false;
}

/// The line that opens the function. The real line is used where it is known, because its
/// parameters decide the number of an entry block that has no label.
std::string Recorder::header() const {
  if (last_whole_ >= history_.steps.size())
    return "define void " + llvm::spell(Name(history_.name), Scope::global) + "() {";
  const std::string& text = history_.steps[last_whole_].excerpt.text;
  return text.substr(0, text.find('\n'));
}

/// A list of loop passes runs on one loop after another. So in a log that has every pass, the loop
/// is a different one only when the list's first pass comes again.
LoopChangeDetector::Evidence Recorder::evidence_on_loop(const DumpContext& context,
                                                        bool follows_its_pass) const {
  using enum LoopChangeDetector::Evidence;
  if (follows_its_pass) return same_loop;
  if (context.lists_only_changes) return context.banner.time == Banner::Time::after ? change : none;
  return has_idle_dumps_ && context.banner.pass != loops_.first_pass ? same_loop : none;
}

bool Recorder::add_loop(const Excerpt& loop, const DumpContext& context) {
  using enum LoopChangeDetector::Verdict;
  const Banner& banner = context.banner;
  const bool follows_its_pass =
      banner.time == Banner::Time::after && running_ == banner.pass && !loops_.last_text.empty();
  std::string credited = take_credited_pass(context);
  if (loops_.last_text.empty()) {
    loops_.first_pass = banner.pass;
    loops_.earlier_pass = credited;
  } else if (banner.time == Banner::Time::before && banner.pass == loops_.first_pass) {
    loops_.suspects.add(std::exchange(credited, ""));  // That pass ran on another loop.
  }
  if (loop.text == loops_.last_text) return true;
  loops_.last_text = loop.text;
  Excerpt excerpt = wrap_loop(header(), loop);
  const Snapshot snapshot(excerpt, Extent::part);
  if (loop.may_be_cut && snapshot.faults().has_errors()) return false;

  const auto evidence = evidence_on_loop(context, follows_its_pass);
  const auto verdict = loop_changes_.on_loop(snapshot, evidence);
  Excerpt before = std::exchange(loops_.last, excerpt);
  if (verdict != unchanged) loops_.suspects.add(credited);
  if (verdict < likely || credited.empty()) return true;
  Step step = step_of(std::move(credited), std::move(excerpt), snapshot);
  if (evidence == LoopChangeDetector::Evidence::same_loop) step.loop_before = std::move(before);
  if (verdict == likely) step.other_passes = loops_.suspects;
  if (history_.is_cut_off && !follows_its_pass) step.other_passes.add(unlogged_pass);
  add_step(std::move(step));
  return true;
}

void Recorder::add_loop_deletion(const DumpContext& context) {
  running_.clear();
  // -print-changed reports the deletion even in a function that it filters out.
  if (history_.steps.empty() || history_.is_cut_off) return;
  loop_changes_.on_loop_deleted();
  loops_.suspects.add(context.banner.pass);
  add_step({context.banner.pass, Extent::part});
}

}  // namespace graph::pass_log
