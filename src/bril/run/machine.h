#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bril/run/code.h"

namespace graph::bril {

/// This is room for a million calls of a function with 30 variables, and yet an endless recursion
/// fills it within a second.
inline constexpr unsigned default_stack_megabytes = 500;

/// Why a run stopped early.
struct Trap {
  std::string message;
  std::vector<Site> trace;  // where, and then each call under way, from the latest
};

struct Outcome {
  std::uint64_t instructions = 0;  // that were run, where there is no trap
  std::optional<Trap> trap;
};

/// Takes each line that `print` makes.
using Output = std::function<void(std::string_view)>;

/// Runs the first routine, with an argument for each of its parameters.
[[nodiscard]] Outcome execute(const Code&, std::span<const Value> arguments, const Output&,
                              unsigned stack_megabytes);

}  // namespace graph::bril
