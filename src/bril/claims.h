#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

namespace graph::bril {

/// How often each name has been asked for.
using Claims = std::unordered_map<std::string, std::size_t>;

/// The name if it is still free, else one like it that is, such as `name.1`.
[[nodiscard]] inline std::string claim(const std::string& name, Claims& claims) {
  std::size_t& requests = claims[name];
  if (requests++ == 0) return name;
  for (;; ++requests) {
    std::string numbered = name + "." + std::to_string(requests - 1);
    if (claims.emplace(numbered, 1).second) return numbered;
  }
}

}  // namespace graph::bril
