#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "bril/program.h"

namespace graph::bril {

enum class JsonLayout : std::uint8_t {
  bril2json,  // sorted keys, no empty lists of names, and a final line end
  ts2bril,    // keys in that compiler's order, `args` even if empty, and no final line end
};

/// JSON is about five times the size of the text, so it goes to `write` a stretch at a time.
void print_json(const Program&, JsonLayout, unsigned threads,
                const std::function<void(std::string_view)>& write);

}  // namespace graph::bril
