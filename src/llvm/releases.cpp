#include "llvm/releases.h"

#include <fmt/core.h>

namespace graph::llvm {

std::string describe(Releases releases) {
  const unsigned first = releases.first();
  const unsigned last = releases.last();
  const std::string from = first == Releases::oldest + 1 ? "3.7" : std::to_string(first);
  const std::string to = last == Releases::oldest ? "3.6" : std::to_string(last);
  if (first == Releases::oldest) return fmt::format("LLVM {} and older", to);
  if (last == Releases::later) return fmt::format("LLVM {} and later", from);
  return first == last ? "LLVM " + from : fmt::format("LLVM {} to {}", from, to);
}

}  // namespace graph::llvm
