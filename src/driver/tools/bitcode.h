#pragma once

#include "driver/tools/tool.h"

namespace graph {

/// Turns bitcode into text, with the llvm-dis that GRAPH_LLVM_DIS names, else with the newest
/// llvm-dis, else with the newest clang.
[[nodiscard]] Content disassemble(const Content&, const ToolOptions&);

}  // namespace graph
