#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/writers/text.h"

// The rows that a node has in a text, whether it stands in a listing or in a tree.
namespace graph {

class TextPen {
 public:
  explicit TextPen(TextStyle style) : style_(style) {}

  [[nodiscard]] std::string_view glyph(std::string_view unicode, std::string_view ascii) const {
    return style_.has_unicode ? unicode : ascii;
  }

  /// `code` is the parameter of a terminal's "select graphic rendition", such as "31" for red.
  [[nodiscard]] std::string paint(std::string_view text, std::string_view code) const;

  /// Text from a picture, in the colour of its marks.
  [[nodiscard]] std::string write(std::string_view text, MarkSet = {}) const;

  /// `suffix` follows the node's name, and `remarks` go in parentheses with those of its marks.
  [[nodiscard]] std::string heading(const Picture&, NodeId, std::string_view suffix,
                                    std::vector<std::string> remarks = {}) const;

  [[nodiscard]] std::vector<std::string> code(const Picture&, NodeId) const;

 private:
  TextStyle style_;
};

/// A node with no name, as in a bare picture, goes by its number.
[[nodiscard]] std::string name_in_text(const Picture&, NodeId);

/// These two append the picture without its titles.
void write_listing(const Picture&, const TextPen&, std::string& out);
void write_tree(const Picture&, const TextPen&, std::string& out);

}  // namespace graph
