#include "llvm/foreign.h"

#include <array>

#include "llvm/skim.h"
#include "llvm/words.h"
#include "support/source.h"

namespace graph::llvm {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view bitcode =
    "this is LLVM bitcode, not textual IR; convert it with 'llvm-dis FILE -o -', or compile with "
    "'-S -emit-llvm' in place of '-c -emit-llvm'";
constexpr std::string_view utf16 =
    "this file is in UTF-16, as Windows PowerShell's '>' writes; save it as UTF-8, or convert it "
    "with 'iconv -f UTF-16 -t UTF-8'";
constexpr std::string_view utf32 =
    "this file is in UTF-32; save it as UTF-8, or convert it with 'iconv -f UTF-32 -t UTF-8'";
constexpr std::string_view machine_code =
    "this is compiled machine code, not LLVM IR; compile its source with 'clang -S -emit-llvm'";
constexpr std::string_view compressed =
    "this file is compressed; unpack it first, as in 'zcat FILE | graph -'";

struct Signature {
  std::string_view start;
  std::string_view message;
};

constexpr std::array signatures = {
    Signature{"BC\xC0\xDE", bitcode},
    Signature{"\xDE\xC0\x17\x0B", bitcode},
    Signature{"\xFF\xFE\0\0"sv, utf32},
    Signature{"\0\0\xFE\xFF"sv, utf32},
    Signature{"\xFF\xFE", utf16},
    Signature{"\xFE\xFF", utf16},
    Signature{"\177ELF", machine_code},
    Signature{"\xCF\xFA\xED\xFE", machine_code},
    Signature{"\x1F\x8B", compressed},
    Signature{"\3757zXZ", compressed},
    Signature{"\x28\xB5\x2F\xFD", compressed},
    Signature{"PK\3\4", compressed},
};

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

/// ASCII in UTF-16 with no byte-order mark has a NUL in every other byte.
bool alternates_with_nul(std::string_view text) {
  constexpr std::size_t sample = 16;
  if (text.size() < sample) return false;
  for (std::size_t at = 1; at < sample; ++at)
    if ((text[at] == '\0') == (text[at - 1] == '\0')) return false;
  return true;
}

std::string_view first_word(std::string_view text) {
  Offset at = skip_trivia(text, 0);
  while (text.substr(at, 2) == "//") at = skip_trivia(text, end_of_line(text, at));
  return at < text.size() ? slice(text, {at, end_of_name(text, at + 1)}) : "";
}

}  // namespace

std::optional<std::string> diagnose_binary(std::string_view text) {
  for (const Signature& signature : signatures)
    if (text.starts_with(signature.start)) return std::string(signature.message);
  if (alternates_with_nul(text)) return std::string(utf16);
  return std::nullopt;
}

std::optional<std::string> diagnose_other_language(std::string_view name, std::string_view text) {
  const std::size_t dot = name.rfind('.');
  const std::string extension =
      dot == std::string_view::npos ? "" : lower_case(name.substr(dot + 1));
  for (const OtherLanguage& language : other_languages)
    if (contains(language.extensions, extension)) return std::string(language.message);
  for (const OtherLanguage& language : other_languages)
    if (contains(language.first_words, first_word(text))) return std::string(language.message);
  return std::nullopt;
}

}  // namespace graph::llvm
