#include "llvm/recovery/other_languages.h"

#include <array>

#include "llvm/syntax/skim.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

struct OtherLanguage {
  WordList extensions;
  WordList first_words;
  std::string_view message;
};

constexpr std::array other_languages = {
    OtherLanguage{"c h i cc cpp cxx hpp c++ ii",
                  "#include #define #pragma #if #ifdef #ifndef int void char long unsigned double "
                  "static extern typedef struct const class template namespace using",
                  "this looks like C or C++ source, not LLVM IR; graph compiles it if you name a "
                  "plain file that ends in .c or .cpp"},
    OtherLanguage{"rs", "fn pub use mod",
                  "this looks like Rust source, not LLVM IR; graph compiles it if you name a "
                  "plain file that ends in .rs"},
    OtherLanguage{"s asm", ".text .file .section .globl .arch",
                  "this looks like machine assembly, not LLVM IR; name its source file, or "
                  "compile with '-emit-llvm' as well as '-S'"},
};

std::string_view first_word(std::string_view text) {
  Offset at = skip_trivia(text, 0);
  while (text.substr(at, 2) == "//") at = skip_trivia(text, end_of_line(text, at));
  return at < text.size() ? slice(text, {at, end_of_name(text, at + 1)}) : "";
}

bool has_mir_banner(std::string_view text) {
  return text.starts_with("// WARNING: This output format is intended for human") ||
         text.starts_with("// MIR for ");
}

/// Whether some line starts as a function or a global does, and has no escaped line break outside
/// its strings and comments. Such a text is IR, whatever else it holds.
bool has_line_of_ir(std::string_view text) {
  for (Offset at = 0; (at = skip_trivia(text, at)) < text.size(); at = end_of_line(text, at)) {
    const std::string_view line = slice(text, {at, end_of_line(text, at)});
    const std::string_view code = line.substr(0, line.find_first_of("\";"));
    if ((code.starts_with("define ") || code.starts_with("declare ") || code.starts_with('@')) &&
        code.find("\\n") == std::string_view::npos)
      return true;
  }
  return false;
}

/// Whether a `\n` stands where IR would have a line break: before an entity, or after a `define`.
bool has_escaped_line_of_ir(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return has("\\ndefine ") || has("\\ndeclare ") || has("\\ntarget ") ||
         (has("define ") && has("{\\"));
}

}  // namespace

bool looks_like_llvm(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return (start != std::string_view::npos && text[start] == ';') ||
         contains("define declare target source_filename", first_word(text)) ||
         has_mir_banner(text);
}

std::optional<std::string> diagnose_other_language(std::string_view name, std::string_view text) {
  const std::string extension = extension_of(name);
  for (const OtherLanguage& language : other_languages)
    if (contains(language.extensions, extension)) return std::string(language.message);
  for (const OtherLanguage& language : other_languages)
    if (contains(language.first_words, first_word(text))) return std::string(language.message);
  return std::nullopt;
}

std::optional<std::string> diagnose_rust_mir(std::string_view text) {
  const bool is_mir = has_mir_banner(text) || text.find("bb0: {") != std::string_view::npos;
  if (!is_mir || has_line_of_ir(text)) return std::nullopt;
  return "this is rustc's MIR, not LLVM IR; compile with 'rustc --emit=llvm-ir' in place of "
         "'--emit=mir'";
}

std::optional<Diagnostics> diagnose_escaped_text(std::string_view text) {
  const std::size_t escape = text.find("\\n");
  if (escape == std::string_view::npos || !has_escaped_line_of_ir(text) || has_line_of_ir(text))
    return std::nullopt;
  Diagnostics fault;
  fault.error("escaped-text", {static_cast<Offset>(escape), static_cast<Offset>(escape + 2)},
              "this IR is still a string of Python, JSON or C, with '\\n' for each line break; "
              "print the string itself, as with print(text), print(data.decode()) or 'jq -r'");
  return fault;
}

}  // namespace graph::llvm
