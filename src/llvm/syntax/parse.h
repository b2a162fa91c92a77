#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Small enough that a piece stays in a core's cache, and that the cores finish together.
inline constexpr Offset default_piece_size = 96 * 1024;

/// The shortcuts of a parallel parse. None of them changes the AST of a function that is wanted.
struct ParallelOptions {
  unsigned threads = 1;
  Offset piece_size = default_piece_size;
  bool caches_statements = true;
  Wanted wanted = {};
};

struct ParallelParse {
  ParsedModule parsed;
  std::size_t recalled_statements = 0;  // that came from the StatementCache
};

/// Cuts the text about every `piece_size` bytes, at lines that seem to start a top-level entity.
[[nodiscard]] std::vector<Span> split(std::string_view text, Offset piece_size,
                                      unsigned threads = 1);

/// Parses the pieces of a text on all threads. The result is empty if any piece has an error.
[[nodiscard]] std::optional<ParallelParse> parse_in_parallel(std::string_view text, Parts,
                                                             const ParallelOptions&);

/// Parses the whole text in one pass with no shortcut, explains each error and goes on.
[[nodiscard]] ParsedModule parse_with_recovery(std::string_view text, Parts);

/// The same, with the tokens cut as in `masked`, which is as long as the text.
[[nodiscard]] ParsedModule parse_masked(std::string_view text, std::string_view masked, Parts);

/// Parses in parallel, or else with recovery.
[[nodiscard]] ParsedModule parse(std::string_view text, Parts, const ParallelOptions& = {});

}  // namespace graph::llvm
