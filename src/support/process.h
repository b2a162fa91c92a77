#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graph {

/// Runs a program from PATH, with no shell, and returns its standard output; its standard error is
/// ours. Empty if there is no such program. Throws Failure if it fails. A signal that ends us
/// ends it too.
[[nodiscard]] std::optional<std::string> run_filter(std::vector<std::string> command,
                                                    std::string_view input);

}  // namespace graph
