#pragma once

#include <filesystem>
#include <optional>

namespace graph {

/// How many cores' worth of time Linux's control groups allow this process, rounded up. Containers
/// are usually limited in this way, and still see all the cores of their host. The result is empty
/// if there is no quota. `root` is the folder that holds `proc` and `sys`.
[[nodiscard]] std::optional<unsigned> cpu_quota(const std::filesystem::path& root = "/");

}  // namespace graph
