#pragma once

#include <optional>
#include <string_view>

#include "bril/program.h"
#include "support/source.h"

namespace graph::bril {

/// Gives each function, label and instruction a `pos` key for its place in `text`. Its column
/// counts characters, as bril2json's does.
void add_positions(Program&, const Lines&);

/// What a `pos` key says.
[[nodiscard]] std::optional<Position> find_position(const Extras&);

}  // namespace graph::bril
