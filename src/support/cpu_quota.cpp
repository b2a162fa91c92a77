#include "support/cpu_quota.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

#include "support/text.h"

namespace graph {
namespace {

constexpr std::int64_t unlimited = UINT16_MAX;

/// A group may use `quota` microseconds in each `period`. With no limit, version 2 of control
/// groups gives the quota as "max", and version 1 as -1.
std::int64_t cores_of_group(const std::filesystem::path& folder, bool is_version_2) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (is_version_2) {
    std::ifstream(folder / "cpu.max") >> quota >> period;
  } else {
    std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
    if (quota > 0) std::ifstream(folder / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? (quota - 1) / period + 1 : unlimited;
}

/// The quota of each enclosing group holds too. A container may see its own group as the root.
std::int64_t cores_along(std::filesystem::path folder, const std::filesystem::path& group,
                         bool is_version_2) {
  std::int64_t cores = cores_of_group(folder, is_version_2);
  for (const std::filesystem::path& name : group.relative_path())
    cores = std::min(cores, cores_of_group(folder /= name, is_version_2));
  return cores;
}

}  // namespace

std::optional<unsigned> cpu_quota(const std::filesystem::path& root) {
  std::int64_t cores = unlimited;
  // Each line is a number, the controllers and a path. Version 2 names no controllers.
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string number, controllers, group; getline(groups, number, ':') &&
                                               getline(groups, controllers, ':') &&
                                               getline(groups, group);) {
    const std::vector<std::string_view> names = split_at_commas(controllers);
    if (controllers.empty() || std::find(names.begin(), names.end(), "cpu") != names.end())
      cores = std::min(
          cores, cores_along(root / "sys/fs/cgroup" / controllers, group, controllers.empty()));
  }
  return cores < unlimited ? std::optional(static_cast<unsigned>(cores)) : std::nullopt;
}

}  // namespace graph
