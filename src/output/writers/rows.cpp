#include "output/writers/rows.h"

#include <algorithm>
#include <utility>

#include "output/writers/wrap.h"
#include "support/byte_search.h"

namespace graph {
namespace {

constexpr std::string_view continuation = "    ";

/// Cuts `text`, which is a part of `line`, into pieces at its tokens. The tokens that end within
/// `text` are taken off the front of `tokens`.
void add_pieces(std::string_view line, std::string_view text,
                std::span<const Picture::Token>& tokens, std::vector<Piece>& pieces) {
  auto at = static_cast<Offset>(text.data() - line.data());
  const auto end = static_cast<Offset>(at + text.size());
  const auto add = [&](Offset until, const Picture::Token* token) {
    if (until > at) pieces.push_back({slice(line, {std::exchange(at, until), until}), token});
  };
  for (; !tokens.empty() && tokens[0].span.begin < end; tokens = tokens.subspan(1)) {
    add(tokens[0].span.begin, nullptr);
    add(std::min(tokens[0].span.end, end), tokens.data());
    if (tokens[0].span.end > end) break;
  }
  add(end, nullptr);
}

std::size_t columns_of(std::string_view text) {
  if (find_byte(text, [](auto c, auto) { return c > '~'; }) == text.size()) return text.size();
  // A character of three bytes or more may be a wide one, as those of Chinese are.
  const auto wide =
      std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xE0) == 0xE0; });
  return width_of(text) + static_cast<std::size_t>(wide);
}

}  // namespace

Length text_width(std::string_view text, Length font_size) {
  return (static_cast<Length>(columns_of(text)) * font_size * 603 + 999) / 1000;
}

void for_each_row(const Picture& picture, const Picture::Node& node,
                  const std::function<void(const Row&)>& use) {
  std::vector<Piece> pieces;
  pieces.reserve(32);
  for (const Picture::Line& line : picture.lines[node.lines]) {
    std::span<const Picture::Token> tokens;
    if (line.detail != no_id<DetailId>)
      tokens = picture.tokens[picture.details[line.detail].tokens];
    wrap(line.text, [&](std::string_view text, bool is_continuation) {
      pieces.clear();
      if (is_continuation) pieces.push_back({continuation});
      add_pieces(line.text, text, tokens, pieces);
      use({line, text, is_continuation, pieces});
    });
  }
}

std::vector<std::string_view> rows_of(std::string_view text) {
  std::vector<std::string_view> rows;
  if (!text.empty()) wrap(text, [&](std::string_view row, bool) { rows.push_back(row); });
  return rows;
}

layout::Size measure(const Picture& picture, const Picture::Node& node) {
  const std::vector<std::string_view> heading = rows_of(node.heading);
  Length width = 0;
  for (const std::string_view row : heading) width = std::max(width, text_width(row));
  std::size_t rows = 0;
  for (const Picture::Line& line : picture.lines[node.lines]) {
    wrap(line.text, [&](std::string_view row, bool is_continuation) {
      width = std::max(width, text_width(row) + (is_continuation ? text_width(continuation) : 0));
      ++rows;
    });
  }
  return {width + 2 * text_inset,
          std::max(height_of_rows(heading.size()) + height_of_rows(rows), height_of_rows(1))};
}

}  // namespace graph
