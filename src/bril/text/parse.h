#pragma once

#include <string_view>

#include "bril/item_sink.h"
#include "bril/program.h"

namespace graph::bril {

struct ParseOptions {
  unsigned threads = 1;
  ItemSink* sink = nullptr;    // If there is one, it gets the items, and the Program has none.
  Offset piece_size = 32'768;  // A thread parses about this many bytes at a time.
};

/// Goes on after a syntax error, and keeps a broken instruction's text.
[[nodiscard]] Parsed parse_text(std::string_view text, const ParseOptions& = {});

/// Instructions and labels on their own, which come back as the items of one function.
[[nodiscard]] Parsed parse_code(std::string_view text);

/// Code without its comments, on one line and with even spacing.
[[nodiscard]] std::string_view tidy_text(std::string_view code, StringPool&);

}  // namespace graph::bril
