#pragma once

#include <string>

#include "output/model/picture.h"

namespace graph {

/// Lays the picture out, and appends it as JSON that is safe inside a `<script>` element.
/// page/types.js gives its shape.
void append_page_json(const Picture&, std::string& out);

}  // namespace graph
