#pragma once

#include <string>
#include <vector>

namespace graph::pass_log {

/// The files of a log, with a list for each module that LLVM compiled, in the order in which it
/// wrote them. A path that is no folder is the only file of its log. Throws Failure.
[[nodiscard]] std::vector<std::vector<std::string>> files_of_log(const std::string& path);

}  // namespace graph::pass_log
