#pragma once

#include <string_view>
#include <vector>

#include "llvm/draft.h"

namespace graph::llvm {

/// Small enough that a piece stays in a core's cache, and that the cores finish together.
inline constexpr Offset default_piece_size = 256 * 1024;

/// Cuts the text about every `piece_size` bytes, at lines that seem to start a top-level entity.
[[nodiscard]] std::vector<Span> split(std::string_view text, Offset piece_size);

/// Parses the pieces on all threads, with the result that one pass over the whole text gives.
[[nodiscard]] Draft parse(std::string_view text, Depth, unsigned threads,
                          Offset piece_size = default_piece_size);

}  // namespace graph::llvm
