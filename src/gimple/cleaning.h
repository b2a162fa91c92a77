#pragma once

#include <optional>
#include <string>
#include <string_view>

// Rids a dump of what would hide the form of its statements.
namespace graph::gimple {

/// Pads a folded type, so that offsets stay as they were.
inline constexpr char filler = '\1';

/// GCC prints a struct that has no name with all its members, over many lines, wherever it occurs.
/// This makes each `struct {...}`, so that a statement has one line. Empty if there is none.
[[nodiscard]] std::optional<std::string> fold_anonymous_types(std::string_view text);

/// A terminal pads the lines that are copied from it. This turns such blanks into line ends; empty
/// if the dump has none.
[[nodiscard]] std::optional<std::string> drop_trailing_blanks(std::string_view text);

/// The text without fillers and source locations, and without the `D.123` that -uid adds to each
/// name.
[[nodiscard]] std::string without_annotations(std::string_view text, bool has_uids);

}  // namespace graph::gimple
