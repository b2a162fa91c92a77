#pragma once

#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "pass_log/read_log.h"
#include "pass_log/recorder.h"

namespace graph::pass_log {

/// The functions of one run of a pipeline of passes. It knows which function a dump is of, and
/// which functions a module has lost.
class Compilation {
 public:
  struct Entry {
    Recorder recorder;
    bool is_wanted;
    std::size_t last_dump = 0;  // the number of the last module dump that showed it
  };

  explicit Compilation(const LogRequest& request) : request_(request) {}

  void on_banner(const Banner&);
  void on_module(std::string_view id);
  [[nodiscard]] Entry& on_function(const std::string& name, std::string_view header);
  [[nodiscard]] Entry& on_machine_code(const std::string& name);

  /// The function that a loop's dump belongs to, or null if the log does not say.
  [[nodiscard]] Entry* on_loop();

  /// The rest of the present dump is missing, so a function that it lacks may still exist.
  void on_cut() { is_in_module_ = false; }

  /// A function that the last dump of a module lacks is gone only once that dump has ended.
  void end_module();

  [[nodiscard]] const Banner& banner() const { return banner_; }
  [[nodiscard]] DumpContext context_for(Entry&) const;
  [[nodiscard]] std::vector<History> take_histories();

 private:
  Entry& entry_for(const std::string& name);
  void adopt(Entry&);
  void record_deletion(History&) const;

  const LogRequest& request_;
  std::deque<Entry> entries_;
  std::unordered_map<std::string, Entry*> latest_;
  std::map<std::string, std::unordered_map<std::string, Entry*>> members_;  // of each module
  std::map<std::string, std::unordered_set<Entry*>> present_;  // each module's live functions
  std::unordered_set<std::string> whole_modules_;
  SideEffects side_effects_;
  Banner banner_;
  Banner last_module_banner_;
  std::string module_;
  std::string running_on_;  // the function that passes are running on
  std::size_t dump_number_ = 0;
  bool is_in_module_ = false;
  bool lists_only_changes_ = false;
};

}  // namespace graph::pass_log
