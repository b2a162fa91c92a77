#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string_view>

#include "support/byte_search.h"
#include "support/text.h"

namespace graph {

/// Graphviz refuses very wide nodes and very long runs of text, and people cannot read them.
inline constexpr std::size_t wrap_width = 100;

/// Where to break a line that is longer than `wrap_width`: after the last space in the second half
/// of the row, or else at the last character that fits.
[[nodiscard]] inline std::size_t end_of_full_row(std::string_view line) {
  // Most long lines are long because of a mangled name, so the space is far away or absent.
  for (std::size_t end = wrap_width; end > wrap_width / 2; end -= block_size) {
    const std::size_t start = std::max(end - block_size, wrap_width / 2);
    if (const unsigned spaces = bits_of(block_at(line.data() + start) == ' '))
      return start + static_cast<std::size_t>(std::bit_width(spaces));
  }
  return character_start(line, wrap_width);
}

/// Calls `row(text, is_continuation)` for each row of `text`, which breaks at each '\n' and, where
/// a line is too long, after a space if there is one near. No other byte is dropped.
template <class Row>
void wrap(std::string_view text, Row row) {
  bool is_continuation = false;
  do {
    std::size_t end = std::min(text.substr(0, wrap_width + 1).find('\n'), text.size());
    const bool too_long = end > wrap_width;
    if (too_long) end = end_of_full_row(text);
    row(text.substr(0, end), is_continuation);
    text.remove_prefix(too_long ? end : std::min(end + 1, text.size()));
    is_continuation = true;
  } while (!text.empty());
}

}  // namespace graph
