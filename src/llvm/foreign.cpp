#include "llvm/foreign.h"

#include <array>

#include "llvm/skim.h"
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
                  "this looks like C or C++ source, not LLVM IR; compile it first, as in "
                  "'clang -S -emit-llvm -o - FILE | graph -'"},
    OtherLanguage{"rs", "fn pub use mod",
                  "this looks like Rust source, not LLVM IR; compile it first, with "
                  "'rustc --emit=llvm-ir FILE'"},
    OtherLanguage{"s asm", ".text .file .section .globl .arch",
                  "this looks like machine assembly, not LLVM IR; compile with '-emit-llvm' as "
                  "well as '-S'"},
};

std::string_view first_word(std::string_view text) {
  Offset at = skip_trivia(text, 0);
  while (text.substr(at, 2) == "//") at = skip_trivia(text, end_of_line(text, at));
  return at < text.size() ? slice(text, {at, end_of_name(text, at + 1)}) : "";
}

}  // namespace

bool looks_like_llvm(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return (start != std::string_view::npos && text[start] == ';') ||
         contains("define declare target source_filename", first_word(text));
}

std::optional<std::string> diagnose_other_language(std::string_view name, std::string_view text) {
  const std::string extension = extension_of(name);
  for (const OtherLanguage& language : other_languages)
    if (contains(language.extensions, extension)) return std::string(language.message);
  for (const OtherLanguage& language : other_languages)
    if (contains(language.first_words, first_word(text))) return std::string(language.message);
  return std::nullopt;
}

}  // namespace graph::llvm
