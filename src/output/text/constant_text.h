#pragma once

#include <string>

#include "ast/semantics.h"

namespace graph {

/// Such as `-3`, `true`, `1.0`, `'a'` or `null`. A float has the fewest digits that give it back.
[[nodiscard]] std::string spell_constant(const Constant&);

/// The same as a value of JSON, in which a character and an infinity are strings.
[[nodiscard]] std::string constant_as_json(const Constant&);

}  // namespace graph
