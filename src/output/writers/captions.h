#pragma once

#include <string>
#include <string_view>

#include "output/model/picture.h"

namespace graph {

/// A caption with the label of its edge's marks in a row below it. Either may be empty.
[[nodiscard]] inline std::string_view with_mark_label(std::string_view caption,
                                                      std::string_view label, StringPool& strings) {
  if (caption.empty() || label.empty()) return label.empty() ? caption : label;
  return strings.keep(std::string(caption).append("\n").append(label));
}

/// The one caption of all the edges between two nodes, as in "case 1, 2, default".
class SharedCaption {
 public:
  /// The label of the edge's marks is left out.
  void add(const Picture::Edge& edge) {
    constexpr std::size_t full_row = 32;
    std::string_view more = edge.caption;
    if (more.empty()) return;
    const bool is_case = edge.kind == EdgeKind::switch_case;
    if (std::exchange(ends_in_case_, is_case) && is_case)
      more.remove_prefix(std::string_view("case ").size());
    if (!text_.empty()) text_ += text_.size() - row_start_ < full_row ? ", " : ",\n";
    if (text_.ends_with('\n')) row_start_ = text_.size();
    text_ += printable(more);
  }

  /// A '\n' in it starts a new row.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t row_start_ = 0;
  bool ends_in_case_ = false;
};

}  // namespace graph
