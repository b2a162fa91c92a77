#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace graph {

/// Wide enough that equal hashes are taken for equal things.
using Hash = std::uint64_t;

[[nodiscard]] constexpr Hash hash_with(Hash hash, std::uint64_t more) {
  hash = (hash ^ (hash >> 29) ^ more) * 0xBF58476D1CE4E5B9;
  return (hash ^ (hash >> 32)) + 0x9E3779B97F4A7C15;
}

[[nodiscard]] inline Hash hash_text(std::string_view text) {
  return hash_with(0, std::hash<std::string_view>{}(text));
}

}  // namespace graph
