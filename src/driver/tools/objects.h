#pragma once

#include "driver/tools/tool.h"

namespace graph {

/// How to get object files that hold IR, for the end of a message.
inline constexpr std::string_view embedding_advice =
    "compile with clang's -flto or -fembed-bitcode, or rustc's -Cembed-bitcode=yes, which cargo "
    "takes in RUSTFLAGS";

/// Whether a file is bitcode, or is an object file with a section of bitcode.
[[nodiscard]] bool holds_bitcode(std::string_view bytes);

/// Has objcopy take the bitcode out of an object file.
[[nodiscard]] Content extract_bitcode(const Content&, const ToolOptions&);

}  // namespace graph
