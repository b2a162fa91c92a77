#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "driver/tools/compilers.h"
#include "pass_log/history.h"

namespace graph::pass_log {

struct LogRequest {
  std::function<bool(const std::string& name)> wants;
  bool keeps_every_text = false;  // If false, only each function's last text is kept.
  std::function<bool(std::string_view start)> accepts;  // False ends the reading at that file.
  std::function<void(std::uint64_t bytes_read)> on_progress;
  ToolOptions tools = {};
};

/// Reads a log of -print-after-all, -print-before-all or -print-changed. The path leads to a file,
/// which may be compressed, or to the folder of -ir-dump-directory, or is "-" for standard input.
/// For source code, this runs the compiler and reads what that logs. Throws Failure.
[[nodiscard]] Log read_log(const std::string& path, const LogRequest&);

}  // namespace graph::pass_log
