#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace graph::dataflow {

/// The analyses whose facts a user can ask for at each block.
enum class Question : std::uint8_t { live, reaching, constants };
inline constexpr std::array<std::string_view, 3> question_names = {"live", "reaching", "constants"};

[[nodiscard]] constexpr std::optional<Question> question_named(std::string_view name) {
  for (std::size_t index = 0; index < question_names.size(); ++index)
    if (question_names[index] == name) return static_cast<Question>(index);
  return std::nullopt;
}

}  // namespace graph::dataflow
