#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/workbench.h"

namespace graph::fuzz {

/// One thing to do with a text. It has to end, and throws BrokenPromise if the result is wrong.
struct Trial {
  std::string name;
  std::function<void(Workbench&, std::string_view text)> run;
};

/// All that graph can do with a text that is meant for this reader: llvm, mir, log, bril, json, ts
/// or gimple. Empty for any other word.
[[nodiscard]] std::vector<Trial> trials_for(const std::string& reader);

}  // namespace graph::fuzz
