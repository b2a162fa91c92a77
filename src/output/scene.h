#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "output/layout/layout.h"

// A picture with its text cut into rows and everything placed, which SVG and the page both show.
// The sizes agree with picture.css, and so do the classes.
namespace graph {

using layout::Length;

inline constexpr Length row_height = 16;
inline constexpr Length first_baseline = 15;  // below the top of a box, or of its code
inline constexpr Length text_inset = 8;

/// What a text takes at most in the common fixed fonts, at a size in pixels.
[[nodiscard]] Length text_width(std::string_view text, Length font_size = 12);

/// A stretch of a row that has one look.
struct Piece {
  std::string_view text;
  const Picture::Mark* mark = nullptr;
};

struct Row {
  const Picture::Line& line;
  bool is_continuation;
  std::vector<Piece> pieces;
};

void for_each_row(const Picture&, const Picture::Node&, const std::function<void(const Row&)>&);

/// The rows of a heading or a title; none for an empty one.
[[nodiscard]] std::vector<std::string_view> rows_of(std::string_view text);

/// The height of a node's heading, or of its code.
[[nodiscard]] constexpr Length height_of_rows(std::size_t rows) {
  return rows == 0 ? 0 : row_height * static_cast<Length>(rows) + 6;
}

// Classes with a space between them; empty for the plain look.
[[nodiscard]] std::string classes_of(const Picture::Node&);
[[nodiscard]] std::string_view classes_of(const Picture::Line&);

class Scene {
 public:
  explicit Scene(const Picture&);

  struct Caption {
    layout::Point baseline;
    std::string text;
    std::string_view look;
  };

  [[nodiscard]] const layout::Layout& layout() const { return layout_; }
  [[nodiscard]] const std::vector<Caption>& captions() const { return captions_; }

  /// Edges between the same two nodes lie on one line, which has the captions of all.
  [[nodiscard]] const layout::Route& route_of(const Picture::Edge& edge) const {
    return layout_.routes[way_of(edge)];
  }

  [[nodiscard]] std::string classes_of(const Picture::Edge&) const;

  /// For an edge whose share is known. Those that lie on one line add up.
  [[nodiscard]] double stroke_width(const Picture::Edge&) const;

  /// All that there is to say of an edge, on one line.
  [[nodiscard]] std::string describe(const Picture::Edge&) const;

 private:
  [[nodiscard]] std::size_t way_of(const Picture::Edge& edge) const {
    return ways_[static_cast<std::size_t>(&edge - picture_.edges.data())];
  }
  [[nodiscard]] Picture::Cycle cycle_of(const Picture::Edge&) const;

  const Picture& picture_;
  layout::Layout layout_;
  std::vector<std::size_t> ways_;  // of each edge
  std::vector<double> shares_;     // of each way
  std::vector<Caption> captions_;
};

}  // namespace graph
