#pragma once

#include <optional>

#include "driver/tools/tool.h"

namespace graph {

/// A path without its `.gz`, `.xz` or `.zst`.
[[nodiscard]] std::string_view without_compression_suffix(std::string_view path);

/// The program that unpacks a file with this start; empty if the file is not compressed.
[[nodiscard]] std::optional<Invocation> decompressor_for(std::string_view start);

[[nodiscard]] Content decompress(const Content&, const ToolOptions&);

}  // namespace graph
