#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/layout/layout.h"
#include "output/writers/css_classes.h"
#include "output/writers/rows.h"

// A picture with everything placed, which SVG and the page both show. The classes are those of
// picture.css.
namespace graph {

class Scene {
 public:
  explicit Scene(const Picture&);

  struct Caption {
    layout::Point baseline;
    std::string text;
    std::string css_class;
  };

  [[nodiscard]] const layout::Layout& layout() const { return layout_; }
  [[nodiscard]] const std::vector<Caption>& captions() const { return captions_; }

  /// Edges between the same two nodes lie on one line, which has the captions of all.
  [[nodiscard]] const layout::Route& route_of(const Picture::Edge& edge) const {
    return layout_.routes[route_index(edge)];
  }

  struct WholeCaption {
    std::string text;  // A '\n' in it starts a new row.
    layout::Box box;
  };

  /// The caption of the edge's route.
  [[nodiscard]] const WholeCaption& caption_of(const Picture::Edge& edge) const {
    return whole_captions_[route_index(edge)];
  }

  [[nodiscard]] std::string classes_of(const Picture::Edge&) const;

  /// The width of an edge that has a weight. The weights of edges that share a route add up.
  [[nodiscard]] double stroke_width(const Picture::Edge&) const;

  /// The edge's caption and the label of its marks, on one line.
  [[nodiscard]] std::string describe(const Picture::Edge&) const;

 private:
  [[nodiscard]] std::size_t route_index(const Picture::Edge& edge) const {
    return route_indices_[static_cast<std::size_t>(&edge - picture_.edges.data())];
  }
  [[nodiscard]] MarkSet cycle_of(const Picture::Edge&) const;

  const Picture& picture_;
  layout::Layout layout_;
  std::vector<std::size_t> route_indices_;    // of each edge
  std::vector<double> weights_;               // of each route
  std::vector<WholeCaption> whole_captions_;  // of each route
  std::vector<Caption> captions_;
};

}  // namespace graph
