#pragma once

#include <algorithm>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pass_log/snapshot.h"

namespace graph::pass_log {

/// Stands for a pass where the log does not name one.
inline constexpr std::string_view unlogged_pass = "(not in the log)";

/// The names of passes, each once, in the order in which they were added.
class PassList {
 public:
  void add(std::string_view pass) {
    if (!pass.empty() && names_.size() < most_names &&
        std::find(names_.begin(), names_.end(), pass) == names_.end())
      names_.emplace_back(pass);
  }
  void remove(const std::string& pass) { std::erase(names_, pass); }

  [[nodiscard]] bool empty() const { return names_.empty(); }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  /// This is more than LLVM has loop passes, and it bounds the time that `add` takes.
  static constexpr std::size_t most_names = 64;

  std::vector<std::string> names_;
};

/// Why a step's difference may show more than the work of its own pass.
struct Doubts {
  PassList other_passes;
  bool spans_loop_steps = false;  // It is a loop, and is compared with the last whole function.
  bool may_be_other_loop = false;
};

/// A function as one pass left it.
struct Step {
  /// Whether the pass did away with a loop, and the log has no dump of the result.
  [[nodiscard]] bool is_loop_deletion() const { return extent == Extent::part && blocks == 0; }

  std::string pass;
  Extent extent = Extent::whole;
  const DumpLanguage* language = &llvm_dumps;
  Excerpt excerpt = {};  // empty for a deleted loop, or if the text was not asked for
  std::size_t blocks = 0;
  std::size_t instructions = 0;
  bool is_faulty = false;
  std::string seen_after = {};  // the later pass whose dump first showed this work in full
  PassList other_passes = {};   // These may have done some or all of the work that the step shows.
  std::optional<std::size_t> last_whole = {};  // the last earlier step that has the whole function
  Excerpt loop_before = {};  // the same loop just before the pass, if the log has that
};

struct History {
  std::string name;
  std::string module = {};
  std::size_t compilation = 0;   // counted from 1, in a log that has several
  std::string origin = {};       // It tells namesakes apart, and is empty if there can be none.
  std::vector<Step> steps = {};  // step 0 is the function as the log first shows it
  std::string gone_after = {};   // the pass whose dump of the module first lacks it
  PassList deleted_by = {};      // One of these deleted it.
  bool is_cut_off = false;       // The log filters out passes that ran after the last dump.
};

struct Log {
  std::vector<History> functions;  // in order of appearance; unwanted ones have no steps
  std::vector<std::string> notes;  // on a crash, or a dump that was cut short
  std::set<std::string> passes;    // all that its banners name
  std::exception_ptr failure;      // of the program that wrote or unpacked the log
  bool has_banner = false;
  bool has_patches = false;  // The log has patches instead of dumps, so it cannot be read.
  std::optional<std::uint32_t> garbled_line;  // the first that threads wrote over each other
};

}  // namespace graph::pass_log
