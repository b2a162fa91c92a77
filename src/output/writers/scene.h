#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/layout/layout.h"
#include "output/writers/rows.h"

// A picture with everything placed, which SVG and the page both show. The classes are those of
// picture.css.
namespace graph {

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
