#pragma once

#include <array>
#include <string_view>

#include "cli/console.h"
#include "cli/options.h"

namespace graph {

/// The groups of options that a command may take beyond the common ones.
enum Takes : unsigned {
  takes_pictures = 1U << 0U,
};

struct Command {
  std::string_view name;
  std::string_view summary;
  unsigned takes;
  void (*run)(const Options&, Console&);
};

void run_cfg(const Options&, Console&);

/// The first is the default.
inline constexpr std::array commands = {
    Command{"cfg", "Write each function's control-flow graph to NAME.dot", takes_pictures, run_cfg},
};

}  // namespace graph
