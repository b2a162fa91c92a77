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
  Excerpt excerpt = {};  // empty for a deleted loop, or if the text was not asked for
  std::size_t blocks = 0;
  std::size_t instructions = 0;
  bool is_faulty = false;
  std::string seen_after = {};  // the later pass whose dump first showed this work in full
};

struct History {
  std::string name;
  std::string module = {};
  std::vector<Step> steps = {};  // step 0 is the function as the log first shows it
  std::string gone_after = {};   // the pass whose dump of the module first lacks it
};

struct Log {
  std::vector<History> functions;  // in order of appearance; unwanted ones have no steps
  std::vector<std::string> notes;  // on a crash, or a dump that was cut short
  bool has_banner = false;
  bool has_patches = false;  // The log has patches instead of dumps, so it cannot be read.
  bool has_several_modules = false;
};

struct LogRequest {
  std::function<bool(const std::string& name)> wants;
  bool keeps_every_text = false;  // If false, only each function's last text is kept.
  std::function<void()> on_progress;
};

/// Reads a log of -print-after-all, -print-before-all or -print-changed. Throws Failure.
[[nodiscard]] Log read_log(LineStream&, const LogRequest&);

}  // namespace graph::pass_log
