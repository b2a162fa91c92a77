#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cli/options.h"
#include "output/dot.h"

namespace graph {

struct Format {
  std::string_view name;
  std::string_view extension;
  void (*write)(const Picture&, std::string& out);
};

/// The first is the default.
inline constexpr std::array formats = {
    Format{"dot", "dot", write_dot},
};

/// The format that -T names, else the one that the extension of -o does. Throws Failure.
[[nodiscard]] const Format& choose_format(const Options&);

}  // namespace graph
