#pragma once

#include <cstdint>
#include <string>

#include "ast/module.h"

namespace graph {

enum class DumpStyle : std::uint8_t { plain, with_spans };

/// Every part of a module that was asked for, as text for people and tests. It has one notation for
/// all languages, and shows no id that depends on how the module was cut into pieces.
[[nodiscard]] std::string dump(const Module&, DumpStyle = DumpStyle::plain);
[[nodiscard]] std::string dump(const Module&, const Function&, DumpStyle = DumpStyle::plain);

}  // namespace graph
