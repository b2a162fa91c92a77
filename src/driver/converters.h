#pragma once

#include "driver/input_path.h"
#include "driver/tools/tool.h"

namespace graph {

/// Loads an input. If it is not the text of a program's IR, the tools that own its format turn it
/// into that. Throws Refusal if the fault is in the input, and otherwise Failure.
[[nodiscard]] Content load_as_text(const InputPath&, const ToolOptions&);

}  // namespace graph
