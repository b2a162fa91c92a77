#pragma once

#include <array>
#include <string_view>

#include "llvm/read.h"

namespace graph {

struct Language {
  std::string_view name;
  Reading (*read)(const Source&, Depth, unsigned threads);
};

/// The first is the default.
inline constexpr std::array languages = {
    Language{"llvm", llvm::read},
};

}  // namespace graph
