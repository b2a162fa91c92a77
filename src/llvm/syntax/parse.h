#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "llvm/syntax/draft.h"

namespace graph::llvm {

/// Small enough that a piece stays in a core's cache, and that the cores finish together.
inline constexpr Offset default_piece_size = 96 * 1024;

/// Cuts the text about every `piece_size` bytes, at lines that seem to start a top-level entity.
[[nodiscard]] std::vector<Span> split(std::string_view text, Offset piece_size);

/// One pass over the whole text, token by token, that explains each error and goes on.
[[nodiscard]] Draft parse_with_care(std::string_view text, Depth);

/// The careful pass, with the tokens cut as in `masked`, which is as long as the text.
[[nodiscard]] Draft parse_masked(std::string_view text, std::string_view masked, Depth);

/// The careful pass's result, but for bodies that are not wanted, and sooner: in pieces, on all
/// threads, and with runs of tokens joined. There is none if the text has an error, or is too odd
/// for that.
[[nodiscard]] std::optional<Draft> parse_in_haste(std::string_view text, Depth, unsigned threads,
                                                  Offset piece_size = default_piece_size,
                                                  const Wanted& = {});

/// In haste, or else with care.
[[nodiscard]] Draft parse(std::string_view text, Depth, unsigned threads,
                          Offset piece_size = default_piece_size, const Wanted& = {});

}  // namespace graph::llvm
