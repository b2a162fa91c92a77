#pragma once

#include "driver/input_path.h"
#include "driver/tools/tool.h"

namespace graph {

/// Has ar list an archive, such as a static library or an .rlib, and returns the members that hold
/// IR. Throws Failure.
[[nodiscard]] Expansion list_members(const std::string& path, const ToolOptions&);

/// For an archive that is read as one input. Throws unless just one member holds IR.
[[nodiscard]] Content take_only_member(const Content&, const ToolOptions&);

}  // namespace graph
