#pragma once

#include <string_view>
#include <vector>

#include "bril/edit/edit.h"

namespace graph::bril {

struct Insertion {
  Side side;
  std::vector<Item> code;
  std::vector<std::string_view> opcodes = {};
  std::vector<std::size_t> functions = {};  // where to look, in order
};

/// Puts the code at each instruction with one of the opcodes. A label that the code defines gets a
/// name of its own in each copy. Reports a name that the code uses and a function lacks, and a
/// place that is wrong for it. Throws Failure where the code could never run.
[[nodiscard]] Edit plan_insertion(const Program&, const Insertion&, StringPool&, Diagnostics&);

}  // namespace graph::bril
