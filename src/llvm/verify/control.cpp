// The rules for the instructions that choose: branches, returns, select and phi.
#include <unordered_map>

#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

bool check_condition(const Context& context, const TypedValue& condition, bool may_be_vector) {
  const TypeFacts& types = context.types;
  if (types.is_integer(may_be_vector ? types.scalar(condition.type) : condition.type, 1))
    return true;
  const TypeKind kind = types.scalar_kind(condition.type);
  const bool is_compared = may_be_vector || !types.is_vector(condition.type);
  context.report.error("condition-type", condition.span_with_type(),
                       "a condition must be i1, not {}{}", context.spell(condition.type),
                       is_compared ? comparison_advice(kind) : "");
  return false;
}

/// Returns false after an error.
bool check_case(const Context& context, const TypedValue& value, TypeId switched) {
  if (context.compare(value.type, switched, "switch-type", value.type_span,
                      "this case is {}, but the switch is on {}") != nullptr)
    return false;
  if (value.kind != OperandKind::undefined && value.kind != OperandKind::poison) return true;
  context.report.error("switch-type", value.span, "a case must be a number, not {}",
                       context.quoted(value.span));
  return false;
}

}  // namespace

void check_return(const Context& context, const Site& site) {
  const StatedType wanted = site.function->types->result;
  if (Diagnostic* const fault =
          context.compare(site.own_type.id, wanted.id, "return-type", site.own_type.span,
                          "this returns {}, but the function returns {}"))
    fault->add_note(wanted.span, "the function's type is given here");
}

void check_branch(const Context& context, const Site& site) {
  if (!site.operands.empty()) check_condition(context, site.operands[0], false);
}

void check_switch(const Context& context, const Site& site) {
  const TypedValue& switched = site.operands[0];
  if (context.types.kind(switched.type) != TypeKind::integer) {
    context.report.error("switch-type", switched.span_with_type(),
                         "a switch needs an integer, not {}", context.spell(switched.type));
    return;
  }
  std::unordered_map<std::string, Span> cases;
  bool types_agree = true;
  for (const TypedValue& value : site.operands.subspan(1)) {
    // If one case has another type, the rest most likely have it too.
    if (types_agree && !check_case(context, value, switched.type)) types_agree = false;
    if (value.type != switched.type) continue;
    const std::optional<std::uint64_t> number = site.reader.integer(value);
    const auto [first, is_new] = cases.emplace(
        number ? std::to_string(*number) : std::string(context.text(value.span)), value.span);
    if (!is_new)
      context.report
          .error("repeated-case", value.span, "this switch has case {} twice",
                 context.quoted(value.span))
          .add_note(first->second, "first here");
  }
}

void check_indirect_branch(const Context& context, const Site& site) {
  check_address(context, site, site.operands[0], {});
}

void check_select(const Context& context, const Site& site) {
  const TypedValue& condition = site.operands[0];
  const TypedValue& first = site.operands[1];
  const TypedValue& second = site.operands[2];
  if (!check_condition(context, condition, true) ||
      context.compare(second.type, first.type, "type-mismatch", second.span_with_type(),
                      "this choice is {}, but the first is {}") != nullptr)
    return;
  if (context.types.is_vector(condition.type) &&
      !context.types.have_same_length(condition.type, first.type))
    context.report.error("condition-type", condition.span_with_type(),
                         "a condition of {} cannot choose between values of {}; it needs one i1, "
                         "or one for each element",
                         context.spell(condition.type), context.spell(first.type));
  else if (is_called(context.types[first.type], "token"))
    context.report.error("operand-type", first.type_span, "a select cannot choose a token");
  else
    check_fast_math(context, site, first.type);
}

void check_phi(const Context& context, const Site& site) {
  const Type& type = context.types[site.own_type.id];
  if (is_called(type, "token") || type.kind == TypeKind::function)
    context.report.error("operand-type", site.own_type.span, "a phi cannot have the type {}",
                         context.spell(site.own_type.id));
  else
    check_fast_math(context, site, site.own_type.id);
}

}  // namespace graph::llvm
