#pragma once

#include <optional>
#include <string>
#include <string_view>

// Finds LLVM's programs, of which a machine often has several releases.
namespace graph {

[[nodiscard]] bool is_on_path(const std::string& name);

/// The absolute path of the newest release of a program such as `llvm-dis`. It is sought on PATH,
/// also under names such as `llvm-dis-19`, and among rustup's toolchains.
[[nodiscard]] std::optional<std::string> newest_llvm_program(const std::string& name);

/// Asks clang, rustc or one of LLVM's programs for its release of LLVM. It is 0 if that fails.
[[nodiscard]] unsigned llvm_release_of(const std::string& program, const std::string& option);

}  // namespace graph
