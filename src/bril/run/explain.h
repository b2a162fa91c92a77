#pragma once

#include <string>

#include "bril/run/frame.h"

// Words for the faults that the interpreter's quick tests have found.
namespace graph::bril {

/// Which argument of a step has no value, or one of the wrong type.
[[nodiscard]] std::string explain_arguments(const Code&, const Site&, const Step&, Frame);

/// Why a call does not take what its callee has returned.
[[nodiscard]] std::string explain_result(const Item& call, const Function& callee, Value result);

}  // namespace graph::bril
