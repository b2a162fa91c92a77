#pragma once

#include <span>

#include "ast/semantics.h"

namespace graph::dataflow {

/// What an operation yields. It is no constant if an input that it needs is none, if the operation
/// traps or breaks a promise, or if it gives a NaN, whose bits differ between machines.
[[nodiscard]] Constant fold(const Operation&, std::span<const Constant> inputs);

}  // namespace graph::dataflow
