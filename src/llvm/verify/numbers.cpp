#include "llvm/verify/numbers.h"

namespace graph::llvm {
namespace {

bool is_gap(const WrongNumber& wrong) { return wrong.mention.name.number() > wrong.expected; }

/// A lost line leaves both a gap and uses of an undefined value, which have their own error.
bool is_used_but_undefined(const Function& function, Name name) {
  const DefUse& chains = *function.def_use;
  for (const ValueId id : chains.values.ids())
    if (chains.values[id].name == name) return chains.definitions[id].empty();
  return false;
}

}  // namespace

// After one wrong number, those that follow seem to jump. So only a first gap is reported, and none
// where a number is out of order.
void check_numbers(const Context& context, std::span<const WrongNumber> numbers,
                   const Function* function) {
  const Scope scope = function != nullptr ? Scope::local : Scope::global;
  bool reports_gap = std::all_of(numbers.begin(), numbers.end(), [&](const WrongNumber& wrong) {
    return is_gap(wrong) || !context.report.is_error(wrong.refused_by);
  });
  for (const WrongNumber& wrong : numbers) {
    const std::string written = quote(spell(wrong.mention.name, scope));
    const std::string expected = quote(spell(Name(wrong.expected), scope));
    if (!is_gap(wrong))
      context.report
          .refusal(wrong.refused_by, "wrong-number", wrong.mention.span,
                   "{} is already taken or passed; the next number is {}", written, expected)
          .add_note(
              wrong.previous.span,
              fmt::format("{} goes to the {}{}", quote(spell(wrong.previous.name, scope)),
                          wrong.previous.span.empty() ? "unnamed " : "", wrong.previous_noun));
    else if (std::exchange(reports_gap, false) &&
             (function == nullptr || !is_used_but_undefined(*function, Name(wrong.expected))))
      context.report.refusal(wrong.refused_by, "skipped-number", wrong.mention.span, "{} skips {}",
                             written, expected);
  }
}

}  // namespace graph::llvm
