#pragma once

#include <cstdint>
#include <string>

#include "bril/program.h"

namespace graph::bril {

enum class JsonLayout : std::uint8_t {
  bril2json,  // sorted keys, no empty lists of names, and a final line end
  ts2bril,    // keys in that compiler's order, `args` even if empty, and no final line end
};

[[nodiscard]] std::string print_json(const Program&, JsonLayout = JsonLayout::bril2json);

}  // namespace graph::bril
