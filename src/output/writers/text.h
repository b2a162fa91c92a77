#pragma once

#include <string>

#include "output/model/picture.h"

// A picture for a terminal: a listing with an arrow for each jump, or an indented tree.
namespace graph {

/// What the text may hold besides ASCII.
struct TextStyle {
  bool has_colour = false;
  bool has_unicode = false;
};

void write_text(const Picture&, TextStyle, std::string& out);

}  // namespace graph
