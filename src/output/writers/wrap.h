#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "support/text.h"

namespace graph {

/// Graphviz refuses very wide nodes and very long runs of text, and people cannot read them.
inline constexpr std::size_t wrap_width = 100;

/// Calls `row(text, is_continuation)` for each row of `text`, which breaks at each '\n' and, where
/// a line is too long, after a space if there is one near. No other byte is dropped.
template <class Row>
void wrap(std::string_view text, Row row) {
  bool is_continuation = false;
  do {
    std::size_t end = std::min(text.substr(0, wrap_width + 1).find('\n'), text.size());
    const bool too_long = end > wrap_width;
    if (too_long) {
      const std::size_t space = text.substr(wrap_width / 2, wrap_width / 2).rfind(' ');
      end = space == std::string_view::npos ? character_start(text, wrap_width)
                                            : wrap_width / 2 + space + 1;
    }
    row(text.substr(0, end), is_continuation);
    text.remove_prefix(too_long ? end : std::min(end + 1, text.size()));
    is_continuation = true;
  } while (!text.empty());
}

}  // namespace graph
