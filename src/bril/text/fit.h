#pragma once

#include "bril/program.h"
#include "support/diagnostics.h"

// JSON can hold more than text can. These passes settle the difference before a program is printed.
namespace graph::bril {

/// Renames what text cannot spell, such as a label with a space in it, and warns of each.
void fit_names_for_text(Program&, Diagnostics&);

/// Warns once of each JSON key that text cannot hold, and drops it.
void fit_keys_for_text(Program&, Diagnostics&);

}  // namespace graph::bril
