#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pass_log/read_log.h"

namespace graph::pass_log {

/// For the path of a dump that GCC has named, such as `x.c.034t.ccp1`, the part that all dumps of
/// its compilation share, which is `x.c`.
[[nodiscard]] std::optional<std::string> dump_base_of(std::string_view path);

/// Reads the dumps of one compilation as one log, in the order of their numbers. Throws Failure.
[[nodiscard]] Log read_gcc_dumps(std::span<const std::string> paths, const LogRequest&);

/// Runs gcc, and reads the dumps that it writes. Throws Failure.
[[nodiscard]] Log read_gcc_dumps(const CompilerRun&, const LogRequest&);

}  // namespace graph::pass_log
