#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bril/program.h"
#include "support/source.h"

namespace graph::bril {

enum class JsonLayout : std::uint8_t {
  bril2json,  // sorted keys, no empty lists of names, and a final line end
  ts2bril,    // keys in that compiler's order, `args` even if empty, and no final line end
};

[[nodiscard]] std::string print_json(const Program&, JsonLayout = JsonLayout::bril2json);

/// Gives each function, label and instruction a `pos` key for its place in `text`. Its column
/// counts characters, as bril2json's does.
void add_positions(Program&, std::string_view text);

/// What a `pos` key says.
[[nodiscard]] std::optional<Position> find_position(const Extras&);

}  // namespace graph::bril
