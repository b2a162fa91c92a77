#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// The `D.123` that -uid adds to a name.
struct Uid {
  std::uint32_t number;
  std::size_t end_of_name;  // in the text without annotations
};

/// The text without fillers and source locations. With `uids`, it loses those too, and lists them.
[[nodiscard]] std::string without_annotations(std::string_view text, std::vector<Uid>* uids);

}  // namespace graph::gimple
