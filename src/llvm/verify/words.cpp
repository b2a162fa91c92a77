#include "llvm/verify/words.h"

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "llvm/words.h"
#include "support/nearest.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::llvm {

void check_flags(std::string_view text, Opcode opcode, std::span<const Span> flags,
                 Diagnostics& diagnostics) {
  for (const Span flag : flags) {
    const std::string_view word = slice(text, flag);
    if (!contains(flags_of(opcode), word))
      diagnostics.warning("unknown-flag", flag, "unknown flag {} for {}{}", quote(word),
                          info(opcode).spelling, did_you_mean(nearest_in(flags_of(opcode), word)));
  }
}

void check_attributes(std::string_view text, std::span<const Span> attributes,
                      Diagnostics& diagnostics) {
  for (const Span attribute : attributes) {
    const std::string_view word = slice(text, attribute);
    if (is_open_word(word)) continue;
    // A word that ends a parameter is more likely its name, as in `(i32 n)`.
    const bool ends_parameter = text.substr(attribute.end, 1).find_first_of(",)") == 0;
    std::string meant = word.size() > 3 ? nearest_in(open_words(), word) : "";
    if (meant.empty() && ends_parameter) meant = "%" + std::string(word);
    diagnostics.warning("unknown-attribute", attribute, "unknown attribute {}{}", quote(word),
                        did_you_mean(meant));
  }
}

void check_spelling(std::string_view text, Opcode opcode, Span operation,
                    Diagnostics& diagnostics) {
  const auto warn = [&](std::string_view written, std::string_view proper) {
    if (!slice(text, operation).starts_with(written)) return;
    const Span word = {operation.begin, operation.begin + static_cast<Offset>(written.size())};
    diagnostics.warning("course-spelling", word, "LLVM does not know '{}'; it wants {}", written,
                        proper);
  };
  if (opcode == Opcode::div) warn("div", "'sdiv', 'udiv' or 'fdiv'");
  if (opcode == Opcode::getelementptr) warn("getelementpointer", "'getelementptr'");
}

void check_string_size(std::string_view text, Span type, Span value, Diagnostics& diagnostics) {
  const std::string_view string = slice(text, value);
  if (!string.starts_with("c\"") || !slice(text, type).starts_with('[')) return;
  Span size = Span::at(skip_trivia(text, type.begin + 1));
  while (is_digit(text[size.end])) ++size.end;
  StringPool pool;
  const std::size_t bytes = parse_name(string.substr(1), pool).text().size();
  if (size.empty() || decimal_value(slice(text, size)) == bytes) return;
  diagnostics.error(
      "string-size", size, "the string has {}, not {}{}", counted(bytes, "byte"), slice(text, size),
      string.find("\\n") == std::string_view::npos ? ""
                                                   : "; a line break is written \\0A, not \\n");
}

}  // namespace graph::llvm
