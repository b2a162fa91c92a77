#pragma once

#include <string>

#include "passes/diff/compare_modules.h"

// The words for a change outside functions, in text and in pictures alike.
namespace graph {

/// Such as "global @limit" or "target triple".
[[nodiscard]] std::string title_of(const ModuleDifference&, const ModuleDifference::EntityChange&);

/// Such as "used by f, g and 3 more"; empty if no function uses it.
[[nodiscard]] std::string describe(const ModuleDifference::Users&);

}  // namespace graph
