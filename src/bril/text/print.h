#pragma once

#include <string>
#include <vector>

#include "ast/origins.h"
#include "bril/program.h"

namespace graph::bril {

struct Printed {
  std::string text;
  std::vector<Origins::Entry> origins;
};

/// The program in bril2txt's layout. Its spans are moved to where each part now stands. A name is
/// printed whether or not it can be read back; `fit_names_for_text` sees to that. Throws Failure
/// for a text that is too long to be read.
[[nodiscard]] Printed print_text(Program&);

/// The same text with no origins, for which the spans stay as they are.
[[nodiscard]] std::string text_of(Program&);

/// An instruction with its ';', or a label with its ':'.
[[nodiscard]] std::string text_of(const Item&);

}  // namespace graph::bril
