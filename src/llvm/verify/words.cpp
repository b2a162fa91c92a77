#include "llvm/verify/words.h"

#include <bit>

#include "llvm/words.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

/// A newer release may have a word that graph has not heard of, so the word is an error only for a
/// release that graph knows and the user has named.
Releases refuse_unknown_words(const Context& context) {
  const Releases named = context.parsed.wanted_releases;
  return named.includes(only(Releases::later)) ? no_release : named;
}

void check_flag(const Context& context, Span span, const OpcodeInfo& opcode) {
  const std::string_view word = context.text(span);
  if (contains(opcode.flags, word)) return;
  if (class_of(word) != WordClass::flag)
    context.report.mistake(refuse_unknown_words(context), "unknown-flag", span,
                           "unknown flag {} for {}{}", quote(word), opcode.spelling,
                           did_you_mean(nearest_in(opcode.flags, word)));
  else if (opcode.flags.empty())
    context.report.error("wrong-flag", span, "'{}' takes no flag, such as {}", opcode.spelling,
                         quote(word));
  else
    context.report.error("wrong-flag", span, "{} is no flag of {}, which takes: {}", quote(word),
                         opcode.spelling, opcode.flags);
}

void check_alignment(const Context& context, Span span) {
  constexpr std::uint64_t largest = std::uint64_t{1} << 32;
  const std::uint64_t bytes =
      integer_value(context.text(span), {TypeKind::integer, 64}).value_or(1);
  // Old releases took 0 for no alignment.
  if (!std::has_single_bit(bytes))
    context.report.refusal(bytes == 0 ? since(10) : all_releases, "wrong-alignment", span,
                           "an alignment must be a power of two, not {}", context.text(span));
  else if (bytes > largest)
    context.report.error("wrong-alignment", span, "an alignment can be {} at most", largest);
}

}  // namespace

void check_words(const Context& context, std::span<const Word> words, Opcode opcode) {
  for (const Word& word : words) {
    if (word.kind == WordKind::flag) check_flag(context, word.span, info(opcode));
    if (word.kind == WordKind::alignment) check_alignment(context, word.span);
  }
}

void report_unknown_attribute(const Context& context, Span span) {
  const std::string_view word = context.text(span);
  // A word that ends a parameter is more likely its name, as in `(i32 n)`.
  const bool ends_parameter = context.module.text.substr(span.end, 1).find_first_of(",)") == 0;
  std::string meant = word.size() > 3 ? nearest_in(open_words(), word) : "";
  if (meant.empty() && ends_parameter) meant = "%" + std::string(word);
  context.report.mistake(refuse_unknown_words(context), "unknown-attribute", span,
                         "unknown attribute {}{}", quote(word), did_you_mean(meant));
}

void report_course_spelling(const Context& context, Span word, Opcode opcode) {
  context.report.mistake(refuse_unknown_words(context), "course-spelling", word,
                         "LLVM does not know '{}'; it wants {}", context.text(word),
                         info(opcode).proper_spelling);
}

}  // namespace graph::llvm
