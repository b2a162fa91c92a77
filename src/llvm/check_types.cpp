#include "llvm/check_types.h"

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
  if (from.kind == TypeKind::pointer) return "; 'load' its value first";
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

  void check_use(OperandId id) {
    const Operand& operand = function_.operands[id];
    const Type stated = typing_.operands[id];
    if (operand.scope == Scope::global && differ(simple_type(TypeKind::pointer), stated))
      diagnostics_.error("type-mismatch", operand.mention.span,
                         "{} is an address, but is used as {}; 'load' its value first",
                         quote(spell(operand.mention.name, Scope::global)), describe(stated));
    const Definition* const definition = subject_.values.definition_of(id);
    if (definition == nullptr || definition->type.kind == TypeKind::void_ ||
        !differ(definition->type, stated))
      return;
    diagnostics_
        .error("type-mismatch", operand.mention.span, "{} is {}, but is used as {}{}",
               quote_local(operand.mention.name), describe(definition->type),
               contrast(definition->type, stated), conversion(definition->type, stated))
        .add_note(definition->mention.span, "defined here");
  }

  void check_demand(const Demand& demand) {
    if (function_.instructions[demand.instruction].is_broken) return;
    switch (demand.kind) {
      case Demand::selector:
        if (demand.found.kind == TypeKind::vector || demand.found.kind == TypeKind::scalable_vector)
          return;
        [[fallthrough]];
      case Demand::condition:
        if (differ(demand.found, boolean_type))
          diagnostics_.error("condition-type", demand.span, "a condition must be i1, not {}{}",
                             describe(demand.found), conversion(demand.found, boolean_type));
        return;
      case Demand::returned:
        if (differ(demand.found, typing_.result))
          diagnostics_
              .error("return-type", demand.span, "this returns {}, but the function returns {}",
                     describe(demand.found), contrast(demand.found, typing_.result))
              .add_note(typing_.result_span, "the function's type is given here");
        return;
      case Demand::switched:
        switched_ = demand.found;
        if (is_known(switched_) && switched_.kind != TypeKind::integer)
          diagnostics_.error("switch-type", demand.span, "a switch needs an integer, not {}",
                             describe(switched_));
        switch_types_[demand.instruction] = switched_;
        return;
      case Demand::switch_case:
        if (switched_.kind == TypeKind::integer && differ(demand.found, switched_))
          diagnostics_.error("switch-type", demand.span, "this case is {}, but the switch is on {}",
                             describe(demand.found), describe(switched_));
        return;
    }
  }

  void check_cases(const Block& block) {
    const auto type = block.instructions.empty() ? switch_types_.end()
                                                 : switch_types_.find(block.instructions.back());
    if (type == switch_types_.end()) return;
    std::unordered_map<std::string, Span> seen;
    for (const Successor& successor : function_.successors[block.successors].subspan(1)) {
      const std::string_view text = slice(subject_.module.text, successor.case_value);
      const auto value = integer_value(text, type->second);
      const auto [first, is_new] =
          seen.emplace(value ? std::to_string(*value) : std::string(text), successor.case_value);
      if (!is_new)
        diagnostics_
            .error("repeated-case", successor.case_value, "this switch has case {} twice",
                   quote(text))
            .add_note(first->second, "first here");
    }
  }

 private:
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
  Type switched_ = unknown_type;  // by the latest switch
  std::unordered_map<InstructionId, Type> switch_types_;
};

}  // namespace

void check_types(const Subject& subject, bool has_aliases, Diagnostics& diagnostics) {
  TypeCheck check(subject, has_aliases, diagnostics);
  for (const OperandId operand : subject.function.operands.ids()) check.check_use(operand);
  for (const Demand& demand : subject.typing.demands) check.check_demand(demand);
  for (const Block& block : subject.function.blocks) check.check_cases(block);
}

}  // namespace graph::llvm
