#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/source.h"

// Recognises bytes that no reader takes, and says how they got there or how to mend them.
namespace graph {

[[nodiscard]] bool is_bitcode(std::string_view bytes);

/// For a file whose first bytes show that it is no UTF-8 text.
[[nodiscard]] std::optional<std::string> diagnose_binary(std::string_view text);

/// For a pipe that gave no bytes. Unlike an empty file, that must not pass for an empty program.
[[nodiscard]] std::optional<std::string> diagnose_pipe(const Source&);

/// For what web pages and word processors put in place of a space.
[[nodiscard]] std::optional<std::string> diagnose_blank(char32_t code);

/// For the first character of `text`, which the language has no use for. `name_advice` is added
/// where it may be a letter of another script.
[[nodiscard]] std::string diagnose_character(std::string_view text, std::string_view name_advice);

}  // namespace graph
