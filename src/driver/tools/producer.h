#pragma once

#include <string>
#include <string_view>

namespace graph {

/// What a bitcode file says of the program that wrote it, such as "LLVM22.1.8". It is empty if the
/// file is damaged, or is older than LLVM 3.8.
[[nodiscard]] std::string producer_of(std::string_view bitcode);

}  // namespace graph
