#pragma once

#include <string_view>

#include "ast/reading.h"
#include "support/source.h"

// LLVM's machine IR: the code of a function from instruction selection on.
namespace graph::mir {

/// The lines with which a dump of one function starts and ends.
inline constexpr std::string_view dump_start = "# Machine code for function ";
inline constexpr std::string_view dump_end = "# End machine code for function ";

/// For a line that starts with `dump_start`.
[[nodiscard]] std::string_view name_in_header(std::string_view line);

/// Whether a text starts as a .mir file or a dump does.
[[nodiscard]] bool looks_like_mir(std::string_view text);

[[nodiscard]] Reading read(const Source&, Parts);

}  // namespace graph::mir
