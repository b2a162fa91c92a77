#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "llvm/opcodes.h"
#include "support/text.h"

// The words of LLVM 3.0 to 23 that the grammar leaves open. The lists serve advice and warnings;
// a word that they lack still parses.
namespace graph::llvm {

/// The listed word that `word` is probably a typo for, or nothing.
[[nodiscard]] std::string nearest_in(WordList, std::string_view word);

/// Attributes, linkages, calling conventions and the like, flags included.
[[nodiscard]] WordList open_words();

enum class WordClass : std::uint8_t { unknown, flag, attribute, other };

struct WordInfo {
  WordClass word_class;
  Releases releases;  // an unknown word may come in a later one
};

[[nodiscard]] WordInfo look_up(std::string_view word);
[[nodiscard]] inline WordClass class_of(std::string_view word) { return look_up(word).word_class; }
[[nodiscard]] inline bool is_open_word(std::string_view word) {
  return class_of(word) != WordClass::unknown;
}

/// Whether a string after the word is its argument, as in `section ".data"`, and so no attribute.
[[nodiscard]] bool takes_string(std::string_view word);

// What a word that does not belong was probably meant to be, or nothing.
[[nodiscard]] std::string suggest_opcode(std::string_view word);
[[nodiscard]] std::string suggest_top_level_keyword(std::string_view word);
[[nodiscard]] std::string suggest_type(std::string_view word);
[[nodiscard]] std::string suggest_constant(std::string_view word);

/// Whether the word is spelt like `b8`.
[[nodiscard]] bool is_byte_type(std::string_view word);

/// Whether a word at the start of a line is a typo for an opcode or a top-level keyword, rather
/// than one more attribute of the line before.
[[nodiscard]] bool is_misspelt_keyword(std::string_view word);

}  // namespace graph::llvm
