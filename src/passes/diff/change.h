#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace graph {

enum class Change : std::uint8_t { none, added, removed, changed };

/// The name of `Change::none` is empty.
[[nodiscard]] constexpr std::string_view name_of(Change change) {
  constexpr std::array names = {"", "added", "removed", "changed"};
  return names[static_cast<std::size_t>(change)];
}

[[nodiscard]] constexpr char sign_of(Change change) {
  return " +-~"[static_cast<std::size_t>(change)];
}

}  // namespace graph
