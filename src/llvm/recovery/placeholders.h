#pragma once

#include <optional>
#include <string_view>

#include "support/span.h"

namespace graph::llvm {

/// What LLVM prints in place of something that a broken module lacks, such as `<badref>`.
struct Placeholder {
  Span span;
  std::string_view meaning;  // what it stands for, and the remedy
};

/// The placeholder that starts at `at`, if one does.
[[nodiscard]] std::optional<Placeholder> placeholder_at(std::string_view text, Offset at);

}  // namespace graph::llvm
