#pragma once

#include <string_view>

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Small enough that a piece stays in a core's cache, and that the cores finish together.
inline constexpr Offset default_piece_size = 96 * 1024;

/// The shortcuts of a parallel parse. None of them changes the AST of a function that is wanted.
struct ParallelOptions {
  unsigned threads = 1;
  Offset piece_size = default_piece_size;
  Wanted wanted = {};
};

/// Parses pieces of the text on all threads, and then parses those with errors again, with
/// recovery.
[[nodiscard]] ParsedModule parse(std::string_view text, Parts, const ParallelOptions& = {});

/// Parses the whole text in one pass with no shortcut, explains each error and goes on.
[[nodiscard]] ParsedModule parse_with_recovery(std::string_view text, Parts);

/// The same, with the tokens cut as in `masked`, which is as long as the text.
[[nodiscard]] ParsedModule parse_masked(std::string_view text, std::string_view masked, Parts);

}  // namespace graph::llvm
