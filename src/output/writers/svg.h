#pragma once

#include <string>

#include "output/model/picture.h"

namespace graph {

/// Lays the picture out, and appends it as an SVG document.
void write_svg(const Picture&, std::string& out);

}  // namespace graph
