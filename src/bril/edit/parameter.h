#pragma once

#include <string_view>

#include "bril/edit/edit.h"

namespace graph::bril {

/// Turns `variable = const ...` in @main into `variable = id parameter`, and adds that parameter.
/// Throws Failure, with the reason, where that would not give a sound program.
[[nodiscard]] Edit plan_parameter(const Program&, std::string_view variable,
                                  std::string_view parameter);

}  // namespace graph::bril
