#include "llvm/verify/types.h"

#include <unordered_map>

#include "llvm/notation.h"

namespace graph::llvm {
namespace {

std::string describe(Type type) {
  switch (type.kind) {
    case TypeKind::void_:
      return "void";
    case TypeKind::integer:
      return fmt::format("i{}", type.key);
    case TypeKind::byte:
      return fmt::format("b{}", type.key);
    case TypeKind::half:
      return "half";
    case TypeKind::bfloat:
      return "bfloat";
    case TypeKind::float_:
      return "float";
    case TypeKind::double_:
      return "double";
    case TypeKind::x86_fp80:
      return "x86_fp80";
    case TypeKind::fp128:
      return "fp128";
    case TypeKind::ppc_fp128:
      return "ppc_fp128";
    case TypeKind::token:
      return "a token";
    case TypeKind::pointer:
      return "a pointer";
    case TypeKind::array:
      return "an array";
    case TypeKind::vector:
      return "a vector";
    case TypeKind::scalable_vector:
      return "a scalable vector";
    case TypeKind::named:
      return "a named struct";
    case TypeKind::structure:
      return "a struct";
    default:
      return "a function";
  }
}

/// `other` in a sentence that has named `first`.
std::string contrast(Type first, Type other) {
  return describe(other) + (describe(first) == describe(other) ? " of another type" : "");
}

std::string_view conversion(Type from, Type to) {
  if (from.kind == TypeKind::pointer)
    return "; 'load' gives what it points to, and 'ptrtoint' the address";
  if (is_integer_or_byte(from) && is_integer_or_byte(to) && from.key == to.key)
    return "; convert it with 'bitcast' first";
  if (from.kind != TypeKind::integer || to.kind != TypeKind::integer) return "";
  if (to.key == 1) return "; compare it with 'icmp' first";
  return from.key < to.key ? "; widen it with 'zext' or 'sext' first"
                           : "; narrow it with 'trunc' first";
}

class TypeCheck {
 public:
  TypeCheck(const Subject& subject, bool has_aliases, Diagnostics& diagnostics)
      : subject_(subject),
        function_(subject.function),
        typing_(subject.typing),
        has_aliases_(has_aliases),
        diagnostics_(diagnostics) {}

  void check_operands(const Instruction& instruction) {
    Name reported;  // `add i64 %a, %a` is one slip
    for (const OperandId id : instruction.operands)
      if (const Name name = function_.operands[id].mention.name;
          name != reported && !(check_address(id) && check_use(id)))
        reported = name;
  }

  void check_demand(const Demand& demand) {
    if (function_.instructions[demand.instruction].is_broken) return;
    const Type found = demand.found;
    switch (demand.kind) {
      case Demand::selector:
        if (found.kind == TypeKind::vector || found.kind == TypeKind::scalable_vector) return;
        [[fallthrough]];
      case Demand::condition:
        if (differ(found, boolean_type))
          diagnostics_.error("condition-type", demand.span, "a condition must be i1, not {}{}",
                             describe(found), conversion(found, boolean_type));
        return;
      case Demand::second_choice:
        if (differ(found, demand.wanted))
          diagnostics_.error("type-mismatch", demand.span, "this choice is {}, but the first is {}",
                             describe(found), contrast(found, demand.wanted));
        return;
      case Demand::returned:
        if (differ(found, typing_.result))
          diagnostics_
              .error("return-type", demand.span, "this returns {}, but the function returns {}",
                     describe(found), contrast(found, typing_.result))
              .add_note(typing_.result_span, "the function's type is given here");
        return;
      case Demand::switched:
        cases_ = Cases();
        if (is_known(found) && found.kind != TypeKind::integer)
          diagnostics_.error("switch-type", demand.span, "a switch needs an integer, not {}",
                             describe(found));
        return;
      case Demand::switch_case:
        return check_case(demand);
    }
  }

 private:
  using Cases = std::unordered_map<std::string, Span>;

  // These two return false after reporting a fault.
  bool check_address(OperandId id) {
    const Operand& operand = function_.operands[id];
    const bool is_address =
        operand.use == Use::load || operand.use == Use::store || operand.use == Use::update;
    if (!is_address || !differ(pointer_type, typing_.operands[id])) return true;
    diagnostics_.error("type-mismatch", operand.mention.span,
                       "the address must have a pointer type, such as 'ptr', not {}{}",
                       describe(typing_.operands[id]),
                       operand.use == Use::store ? "; a store takes the value first" : "");
    return false;
  }

  bool check_use(OperandId id) {
    const Operand& operand = function_.operands[id];
    const Type stated = typing_.operands[id];
    const Definition* const definition = subject_.values.definition_of(id);
    Type actual = definition != nullptr ? definition->type : unknown_type;
    if (operand.scope == Scope::global && subject_.values.is_global(operand.mention.name))
      actual = pointer_type;
    if (actual.kind == TypeKind::void_ || !differ(actual, stated)) return true;
    Diagnostic& error =
        diagnostics_.error("type-mismatch", operand.mention.span, "{} is {}, but is used as {}{}",
                           quote(spell(operand.mention.name, operand.scope)), describe(actual),
                           contrast(actual, stated), conversion(actual, stated));
    if (definition != nullptr) error.add_note(definition->mention.span, "defined here");
    return false;
  }

  void check_case(const Demand& demand) {
    if (demand.wanted.kind == TypeKind::integer && differ(demand.found, demand.wanted))
      diagnostics_.error("switch-type", demand.span, "this case is {}, but the switch is on {}",
                         describe(demand.found), describe(demand.wanted));
    const std::string_view text = slice(subject_.module.text, demand.value);
    const auto value = integer_value(text, demand.wanted);
    const auto [first, is_new] =
        cases_.emplace(value ? std::to_string(*value) : std::string(text), demand.value);
    if (!is_new)
      diagnostics_
          .error("repeated-case", demand.value, "this switch has case {} twice", quote(text))
          .add_note(first->second, "first here");
  }

  [[nodiscard]] bool is_known(Type type) const {
    return type.kind > TypeKind::unknown && (type.kind < TypeKind::named || !has_aliases_);
  }

  [[nodiscard]] bool differ(Type a, Type b) const {
    return is_known(a) && is_known(b) && (a.kind != b.kind || a.key != b.key);
  }

  const Subject& subject_;
  const Function& function_;
  const Typing& typing_;
  bool has_aliases_;
  Diagnostics& diagnostics_;
  Cases cases_;  // of the latest switch
};

}  // namespace

void check_types(const Subject& subject, bool has_aliases, Diagnostics& diagnostics) {
  TypeCheck check(subject, has_aliases, diagnostics);
  for (const Instruction& instruction : subject.function.instructions)
    check.check_operands(instruction);
  for (const Demand& demand : subject.typing.demands) check.check_demand(demand);
}

}  // namespace graph::llvm
