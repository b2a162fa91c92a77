#pragma once

#include <string>
#include <string_view>

namespace graph {

/// The magic number of bitcode, and the start of the block that names its producer.
inline constexpr std::string_view module_start{"BC\xC0\xDE\x35\x14\0\0", 8};

/// What a bitcode file says of the program that wrote it, such as "LLVM22.1.8". It is empty if the
/// file is damaged, or is older than LLVM 3.8.
[[nodiscard]] std::string producer_of(std::string_view bitcode);

}  // namespace graph
