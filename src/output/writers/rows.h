#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "output/layout/layout.h"

// Cuts a picture's text into rows, and measures it. The sizes agree with picture.css.
namespace graph {

using layout::Length;

inline constexpr Length row_height = 16;
inline constexpr Length first_baseline = 15;  // below the top of a box, or of its code
inline constexpr Length text_inset = 8;

/// The greatest width that a text has in the common monospace fonts, at a font size in pixels.
[[nodiscard]] Length text_width(std::string_view text, Length font_size = 12);

/// A part of a row that is one token, or lies between tokens.
struct Piece {
  std::string_view text;
  const Picture::Token* token = nullptr;
};

struct Row {
  const Picture::Line& line;
  std::string_view text;  // its part of the line
  bool is_continuation;
  std::span<const Piece> pieces;
};

void for_each_row(const Picture&, const Picture::Node&, const std::function<void(const Row&)>&);

/// The rows of a heading or a title; none for an empty one.
[[nodiscard]] std::vector<std::string_view> rows_of(std::string_view text);

/// The height of a node's heading, or of its code.
[[nodiscard]] constexpr Length height_of_rows(std::size_t rows) {
  return rows == 0 ? 0 : row_height * static_cast<Length>(rows) + 6;
}

/// The box that a node's heading and code need.
[[nodiscard]] layout::Size measure(const Picture&, const Picture::Node&);

}  // namespace graph
