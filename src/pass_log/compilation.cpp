#include "pass_log/compilation.h"

#include <utility>

namespace graph::pass_log {
namespace {

History& history_of(Compilation::Entry& entry) { return entry.recorder.history(); }

}  // namespace

void Compilation::on_banner(const Banner& banner) {
  banner_ = banner;
  side_effects_.on_banner(banner);
  lists_only_changes_ = lists_only_changes_ || banner.time == Banner::Time::start;
  if (!banner.function.empty()) running_on_ = banner.function;
  const bool is_filtered_out = banner.is_filtered_out && banner.is_local();
  if (running_on_.empty() || (!is_filtered_out && !banner.is_loop_deleted)) return;
  Entry& entry = entry_for(running_on_);
  if (is_filtered_out)
    entry.recorder.add_filtered_pass();
  else
    entry.recorder.add_loop_deletion(context_for(entry));
}

void Compilation::on_module(std::string_view id) {
  if (id.size() > 1 && id.starts_with('\'')) id = id.substr(1, id.size() - 2);
  module_ = id;
  is_in_module_ = true;
  ++dump_number_;
}

Compilation::Entry& Compilation::on_function(const std::string& name, std::string_view header) {
  if (!is_in_module_) running_on_ = name;
  side_effects_.on_header(name, header);
  Entry& entry = entry_for(name);
  entry.last_dump = dump_number_;
  history_of(entry).gone_after.clear();
  history_of(entry).deleted_by = {};
  present_[history_of(entry).module].insert(&entry);
  return entry;
}

Compilation::Entry& Compilation::on_machine_code(const std::string& name) {
  running_on_ = name;
  return entry_for(name);
}

// LLVM 14 and the old pass manager do not say which function a loop belongs to. It is the function
// that they ran a pass on last.
Compilation::Entry* Compilation::on_loop() {
  return running_on_.empty() ? nullptr : &entry_for(running_on_);
}

// A dump before a pass shows the work of the pass before that, which may have run on any function.
DumpContext Compilation::context_for(Entry& entry) const {
  const bool is_bystander = is_in_module_ && banner_.is_local() && !running_on_.empty() &&
                            banner_.time == Banner::Time::after &&
                            history_of(entry).name != running_on_;
  return {banner_, side_effects_, lists_only_changes_, whole_modules_.contains(module_),
          is_bystander};
}

/// A linker runs its passes on several modules, and each can have a function of the same name. Only
/// the dump of a whole module shows which function is meant, so the name keeps that meaning until
/// the next such dump.
Compilation::Entry& Compilation::entry_for(const std::string& name) {
  Entry*& latest = latest_[name];
  if (latest != nullptr && is_in_module_ && history_of(*latest).module.empty()) adopt(*latest);
  if (latest != nullptr && (!is_in_module_ || history_of(*latest).module == module_))
    return *latest;
  if (const auto known = members_[module_].find(name); known != members_[module_].end())
    return *(latest = known->second);
  latest = &entries_.emplace_back(Entry{{{name}, request_.keeps_every_text}, request_.wants(name)});
  adopt(*latest);
  return *latest;
}

void Compilation::adopt(Entry& entry) {
  history_of(entry).module = module_;
  members_[module_][history_of(entry).name] = &entry;
  present_[module_].insert(&entry);
}

void Compilation::record_deletion(History& history) const {
  const bool is_after = banner_.time == Banner::Time::after;
  const Banner& shown = is_after ? banner_ : last_module_banner_;
  const bool is_suspect = !shown.is_local() && (is_after || shown.time == Banner::Time::before);
  history.gone_after = shown.pass.empty() ? unlogged_pass : shown.pass;
  history.deleted_by.add(side_effects_.inliner());
  const bool is_emptied = !history.steps.empty() && history.steps.back().instructions == 1 &&
                          history.steps.back().pass == side_effects_.inliner() &&
                          !history.steps.back().seen_after.empty();
  if (is_suspect && !is_emptied) history.deleted_by.add(shown.pass);
  if (history.is_cut_off || history.deleted_by.empty()) history.deleted_by.add(unlogged_pass);
}

void Compilation::end_module() {
  if (!std::exchange(is_in_module_, false)) return;
  whole_modules_.insert(module_);
  const auto is_gone = [&](Entry* entry) { return entry->last_dump != dump_number_; };
  for (Entry* entry : present_[module_])
    if (is_gone(entry)) record_deletion(history_of(*entry));
  std::erase_if(present_[module_], is_gone);
  side_effects_.on_module_end(banner_);
  last_module_banner_ = banner_;
}

std::vector<History> Compilation::take_histories() {
  std::vector<History> histories;
  histories.reserve(entries_.size());
  for (Entry& entry : entries_) histories.push_back(std::move(history_of(entry)));
  return histories;
}

}  // namespace graph::pass_log
