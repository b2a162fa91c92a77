#pragma once

#include "bril/run/machine.h"
#include "cli/console.h"

namespace graph {

/// Says why a run of Bril stopped, where, and within which calls.
void report_trap(const bril::Code&, const bril::Trap&, const CommonOptions&, Console&);

}  // namespace graph
