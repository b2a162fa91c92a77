#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/source.h"

// Recognises bytes that no reader takes, and says how they got there or how to fix them.
namespace graph {

/// Returns a message if the first bytes of a file show that it is not UTF-8 text.
[[nodiscard]] std::optional<std::string> diagnose_binary(std::string_view text);

/// Returns a message if a pipe gave no bytes. An empty file is an empty program, but an empty pipe
/// usually means that the command before graph has failed.
[[nodiscard]] std::optional<std::string> diagnose_pipe(const Source&);

/// Returns a message for a character that web pages and word processors put in place of a space.
[[nodiscard]] std::optional<std::string> diagnose_blank(char32_t code);

/// Returns a message for the first character of `text`, which the language has no use for.
/// `name_advice` is added if the character may be a letter of another script.
[[nodiscard]] std::string diagnose_character(std::string_view text, std::string_view name_advice);

}  // namespace graph
