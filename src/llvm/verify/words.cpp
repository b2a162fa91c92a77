#include "llvm/verify/words.h"

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "llvm/words.h"
#include "support/nearest.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

void check_flag(std::string_view word, Span span, const OpcodeInfo& opcode,
                Diagnostics& diagnostics) {
  if (!contains(opcode.flags, word))
    diagnostics.warning("unknown-flag", span, "unknown flag {} for {}{}", quote(word),
                        opcode.spelling, did_you_mean(nearest_in(opcode.flags, word)));
}

void check_attribute(std::string_view text, Span span, Diagnostics& diagnostics) {
  const std::string_view word = slice(text, span);
  if (is_open_word(word)) return;
  // A word that ends a parameter is more likely its name, as in `(i32 n)`.
  const bool ends_parameter = text.substr(span.end, 1).find_first_of(",)") == 0;
  std::string meant = word.size() > 3 ? nearest_in(open_words(), word) : "";
  if (meant.empty() && ends_parameter) meant = "%" + std::string(word);
  diagnostics.warning("unknown-attribute", span, "unknown attribute {}{}", quote(word),
                      did_you_mean(meant));
}

}  // namespace

void check_words(std::string_view text, std::span<const OpenWord> words, Diagnostics& diagnostics) {
  for (const auto& [span, kind, opcode] : words) {
    const std::string_view word = slice(text, span);
    if (kind == OpenWord::Kind::attribute) check_attribute(text, span, diagnostics);
    if (kind == OpenWord::Kind::flag) check_flag(word, span, info(opcode), diagnostics);
    if (kind == OpenWord::Kind::opcode && word == info(opcode).course_spelling)
      diagnostics.warning("course-spelling", span, "LLVM does not know '{}'; it wants {}", word,
                          info(opcode).proper_spelling);
  }
}

void check_string_size(const Module& module, const StringInitializer& initializer,
                       Diagnostics& diagnostics) {
  const StatedType stated = module.globals[initializer.global].type;
  const Type& type = module.types[stated.id];
  const std::string_view string =
      slice(module.text,
            {skip_trivia(module.text, initializer.string.begin + 1), initializer.string.end});
  StringPool pool;
  const std::size_t bytes = parse_name(string, pool).text().size();
  if (type.kind != TypeKind::array || type.size == bytes) return;
  const Offset digits = skip_trivia(module.text, stated.span.begin + 1);
  const Span size = {digits,
                     static_cast<Offset>(module.text.find_first_not_of("0123456789", digits))};
  diagnostics.error("string-size", size, "the string has {}, not {}{}", counted(bytes, "byte"),
                    slice(module.text, size),
                    string.find("\\n") == std::string_view::npos
                        ? ""
                        : "; a line break is written \\0A, not \\n");
}

}  // namespace graph::llvm
