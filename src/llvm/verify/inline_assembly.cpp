// The rule for calls of inline assembly.
#include "llvm/verify/calls.h"

namespace graph::llvm {
namespace {

struct Constraints {
  std::size_t results = 0;
  std::size_t arguments = 0;
};

/// An output that starts with `=*` is written through a pointer, and so is an argument. A clobber
/// starts with `~`, and a label with `!`.
Constraints count_constraints(std::string_view list) {
  Constraints counts;
  for (const std::string_view constraint : split_at_commas(list)) {
    if (constraint.empty() || constraint[0] == '~' || constraint[0] == '!') continue;
    const bool is_result = constraint.starts_with('=') && !constraint.starts_with("=*");
    ++(is_result ? counts.results : counts.arguments);
  }
  return counts;
}

}  // namespace

void check_constraints(const Context& context, const Call& call) {
  // The constraints are the last string, and no string holds a quote.
  const std::string_view text = context.text(call.callee.span);
  const auto opening = static_cast<Offset>(text.rfind('"', text.size() - 2));
  const Span span = {call.callee.span.begin + opening, call.callee.span.end};
  StringPool pool;
  const auto [results, arguments] = count_constraints(parse_name(context.text(span), pool).text());

  const TypeFacts& types = context.types;
  const bool is_struct = is_structure(types.kind(types.body(call.result)));
  const bool result_suits = results == 0 ? call.result == void_type
                            : results == 1
                                ? !is_struct
                                : is_struct && types.member_count(call.result) == results;
  if (arguments != call.arguments.size())
    context.report.error("asm-constraints", span,
                         "the constraints ask for {}, but this call passes {}",
                         counted(arguments, "argument"), call.arguments.size());
  else if (!result_suits)
    context.report.error("asm-constraints", span,
                         "the constraints have {}, which does not suit a result of {}",
                         counted(results, "output"), context.spell(call.result));
}

}  // namespace graph::llvm
