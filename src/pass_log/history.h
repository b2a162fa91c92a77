#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pass_log/snapshot.h"
#include "support/line_stream.h"

namespace graph::pass_log {

/// A function as one pass left it.
struct Step {
  std::string pass;
  Extent extent = Extent::whole;
  Excerpt excerpt = {};  // empty for a loop that was deleted, and where it was not to be kept
  std::size_t blocks = 0;
  std::size_t instructions = 0;
  bool is_faulty = false;
  std::string seen_after = {};  // a later pass, whose dump first showed a loop pass's work whole
};

struct History {
  std::string name;
  std::string module = {};
  std::vector<Step> steps = {};  // step 0 is the function as the log first shows it
  std::string gone_after = {};   // the pass whose dump of the module first lacks it
};

struct Log {
  std::vector<History> functions;  // as they first appear; one that was not wanted has no steps
  std::vector<std::string> notes;  // on a crash, or a dump that was cut short
  bool has_banner = false;
  bool has_patches = false;  // in place of dumps, so its functions mean nothing
  bool has_several_modules = false;
};

struct LogRequest {
  std::function<bool(const std::string& name)> wants;
  bool keeps_every_text = false;  // else only each function's last
  std::function<void()> on_progress;
};

/// Reads a log of -print-after-all, -print-before-all or -print-changed. Throws Failure.
[[nodiscard]] Log read_log(LineStream&, const LogRequest&);

}  // namespace graph::pass_log
