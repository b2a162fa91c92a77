#include "pass_log/recorder.h"

#include "llvm/notation.h"

namespace graph::llvm {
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
std::string Recorder::take_author(const Occasion& occasion) {
  const Banner& banner = occasion.banner;
  const bool is_after = banner.time == Banner::Time::after;
  std::string author = std::exchange(running_, is_after ? "" : banner.pass);
  if (!history_.steps.empty()) return is_after ? banner.pass : author;
  if (!is_after) return "(start)";
  return occasion.follows_whole_module ? banner.pass : "(first seen after " + banner.pass + ")";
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

void Recorder::add_function(const Excerpt& excerpt, const Occasion& occasion) {
  std::string author = take_author(occasion);
  std::vector<Step>& steps = history_.steps;
  const bool follows_whole = !steps.empty() && !ends_in_part();
  if (follows_whole && last_loop_.empty() && steps.back().excerpt.text == excerpt.text) return;

  const Snapshot snapshot(occasion.file, excerpt, Extent::whole);
  // A dump before a pass follows some loop pass, which may have had no part in what it shows.
  if (occasion.banner.time == Banner::Time::before && !last_loop_.empty() &&
      watch_.leaves_loops_alone(snapshot))
    author = ends_in_part() ? "" : before_loops_;
  Step step = step_of(author, excerpt, snapshot);
  const Hash earlier = std::exchange(fingerprint_, snapshot.fingerprint());
  if (follows_whole && fingerprint_ == earlier) {
    steps.back().excerpt = excerpt;  // for its names, which the next dump is likely to share
  } else if (ends_in_part() && !occasion.lists_only_changes &&
             (author.empty() || watch_.explains(snapshot))) {
    step.pass = steps.back().pass;
    if (author != step.pass) step.seen_after = std::move(author);
    steps.pop_back();
    add_step(std::move(step));
  } else {
    add_step(std::move(step));
  }
  watch_.see_whole(snapshot);
  last_loop_.clear();
}

/// The real one, where it is known, gives an entry block that has no label its number.
std::string Recorder::header() const {
  if (last_whole_ >= history_.steps.size())
    return "define void " + spell(Name(history_.name), Scope::global) + "() {";
  const std::string& text = history_.steps[last_whole_].excerpt.text;
  return text.substr(0, text.find('\n'));
}

bool Recorder::add_loop(const Excerpt& loop, const Occasion& occasion) {
  std::string author = take_author(occasion);
  if (last_loop_.empty()) {
    first_loop_pass_ = occasion.banner.pass;
    before_loops_ = author;
  } else if (occasion.banner.time == Banner::Time::before &&
             occasion.banner.pass == first_loop_pass_) {
    author.clear();  // the passes start over, so the last ran on another loop
  }
  if (loop.text == last_loop_) return true;
  last_loop_ = loop.text;
  Excerpt excerpt = wrap_loop(header(), loop);
  const Snapshot snapshot(occasion.file, excerpt, Extent::part);
  if (loop.may_be_cut && snapshot.faults().has_errors()) return false;
  if (watch_.see_loop(snapshot, occasion.lists_only_changes) && !author.empty())
    add_step(step_of(std::move(author), std::move(excerpt), snapshot));
  return true;
}

void Recorder::add_loop_deletion(const Occasion& occasion) {
  running_.clear();
  if (history_.steps.empty()) return;
  watch_.see_loop_go();
  add_step({occasion.banner.pass, Extent::part});
}

}  // namespace graph::llvm
