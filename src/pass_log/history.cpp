#include "pass_log/history.h"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "pass_log/recorder.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

/// Hands each dump to the recorder of its function.
class HistoryBuilder : public LogListener {
 public:
  HistoryBuilder(const std::string& file, const LogRequest& request)
      : file_(file), request_(request) {}

  void on_banner(const Banner& banner) override {
    end_module();
    banner_ = banner;
    log_.has_banner = true;
    lists_only_changes_ = lists_only_changes_ || banner.time == Banner::Time::start;
    if (!banner.function.empty()) running_on_ = banner.function;
    if (!banner.is_loop_deleted || running_on_.empty()) return;
    if (Entry& entry = entry_for(running_on_); entry.is_wanted)
      entry.recorder.add_loop_deletion(dump_context());
  }

  void on_module(std::string_view id) override {
    if (id.size() > 1 && id.starts_with('\'')) id = id.substr(1, id.size() - 2);
    log_.has_several_modules = log_.has_several_modules || (!module_.empty() && module_ != id);
    module_ = id;
    is_in_module_ = true;
    ++dump_number_;
  }

  bool begins_function(const std::string& name) override {
    if (!is_in_module_) running_on_ = name;
    current_ = &entry_for(name);
    current_->last_dump = dump_number_;
    history_of(*current_).gone_after.clear();
    present_[history_of(*current_).module].insert(current_);
    return current_->is_wanted;
  }

  /// LLVM 14 and the old pass manager do not say which function a loop belongs to. It is the
  /// function that they ran a pass on last.
  bool begins_loop() override {
    has_stray_loop_ = has_stray_loop_ || running_on_.empty();
    if (running_on_.empty()) return false;
    current_ = &entry_for(running_on_);
    return current_->is_wanted;
  }

  void on_function(const Excerpt& excerpt) override {
    current_->recorder.add_function(excerpt, dump_context());
  }
  void on_loop(const Excerpt& excerpt) override {
    if (!current_->recorder.add_loop(excerpt, dump_context())) on_cut();
  }

  void on_cut() override {
    is_in_module_ = false;
    if (++cuts_ > most_cuts_noted) return;
    log_.notes.push_back(fmt::format("the dump of {} {} is cut short, so it is left out",
                                     quote(history_of(*current_).name), describe_banner()));
  }

  void on_overflow() override {
    throw Failure(fmt::format("cannot read '{}': the dump of {} {} is over the limit of {} GB",
                              file_, quote(history_of(*current_).name), describe_banner(),
                              max_dump_bytes / 1'000'000'000));
  }

  void on_crash(std::string_view running) override {
    is_in_module_ = false;
    if (!running.empty())
      crash_ = "the compiler crashed while running " + std::string(running);
    else if (crash_.empty())
      crash_ = "the compiler crashed; its last banner is " + describe_banner() +
               (banner_.function.empty() ? "" : " on " + quote(banner_.function));
  }

  void on_patch() override { log_.has_patches = true; }

  Log finish() {
    if (cuts_ > most_cuts_noted)
      log_.notes.push_back(counted(cuts_ - most_cuts_noted, "more dump") +
                           " cut short and left out");
    if (!crash_.empty()) log_.notes.push_back(crash_);
    if (has_stray_loop_)
      log_.notes.emplace_back(
          "some loops are left out, since the log does not say whose they are; dump a function "
          "pass too, as with -print-after-all");
    for (Entry& entry : entries_) log_.functions.push_back(std::move(history_of(entry)));
    return std::move(log_);
  }

 private:
  static constexpr std::size_t most_cuts_noted = 100;

  struct Entry {
    Recorder recorder;
    bool is_wanted;
    std::size_t last_dump = 0;  // the number of the last module dump that showed it
  };

  static History& history_of(Entry& entry) { return entry.recorder.history(); }

  [[nodiscard]] DumpContext dump_context() const {
    return {file_, banner_, lists_only_changes_, whole_modules_.contains(module_)};
  }

  [[nodiscard]] std::string describe_banner() const {
    if (banner_.time == Banner::Time::start) return "at the start";
    return (banner_.time == Banner::Time::before ? "before " : "after ") + banner_.pass;
  }

  /// In a log of several compilations, each module can have a function of the same name. Only the
  /// dump of a whole module shows which function is meant, so the name keeps that meaning until the
  /// next such dump.
  Entry& entry_for(const std::string& name) {
    Entry*& latest = latest_[name];
    if (latest != nullptr && is_in_module_ && history_of(*latest).module.empty()) adopt(*latest);
    if (latest != nullptr && (!is_in_module_ || history_of(*latest).module == module_))
      return *latest;
    if (const auto known = members_[module_].find(name); known != members_[module_].end())
      return *(latest = known->second);
    latest =
        &entries_.emplace_back(Entry{{{name}, request_.keeps_every_text}, request_.wants(name)});
    adopt(*latest);
    return *latest;
  }

  void adopt(Entry& entry) {
    history_of(entry).module = module_;
    members_[module_][history_of(entry).name] = &entry;
    present_[module_].insert(&entry);
  }

  void end_module() {
    if (!std::exchange(is_in_module_, false)) return;
    whole_modules_.insert(module_);
    const auto is_gone = [&](Entry* entry) { return entry->last_dump != dump_number_; };
    const std::string& pass =
        banner_.time == Banner::Time::after ? banner_.pass : last_module_pass_;
    for (Entry* entry : present_[module_])
      if (is_gone(entry)) history_of(*entry).gone_after = pass;
    std::erase_if(present_[module_], is_gone);
    last_module_pass_ = banner_.pass;
  }

  const std::string& file_;
  const LogRequest& request_;
  Log log_;
  std::deque<Entry> entries_;
  std::unordered_map<std::string, Entry*> latest_;
  std::map<std::string, std::unordered_map<std::string, Entry*>> members_;  // of each module
  std::map<std::string, std::unordered_set<Entry*>> present_;  // each module's live functions
  std::unordered_set<std::string> whole_modules_;
  Banner banner_;
  std::string module_;
  std::string last_module_pass_;
  std::string running_on_;  // the function that passes are running on
  std::string crash_;
  Entry* current_ = nullptr;
  std::size_t dump_number_ = 0;
  std::size_t cuts_ = 0;
  bool is_in_module_ = false;
  bool lists_only_changes_ = false;
  bool has_stray_loop_ = false;
};

}  // namespace

Log read_log(LineStream& lines, const LogRequest& request) {
  constexpr std::uint64_t lines_per_report = 1U << 18U;
  HistoryBuilder builder(lines.name(), request);
  Splitter splitter(builder);
  while (const std::optional<std::string_view> line = lines.next()) {
    splitter.add(*line, lines.line_number(), lines.cuts());
    if (lines.line_number() % lines_per_report == 0) request.on_progress();
  }
  splitter.finish();
  return builder.finish();
}

}  // namespace graph::pass_log
