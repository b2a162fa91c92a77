#include "llvm/verify/types.h"

#include <unordered_map>

#include "llvm/notation.h"
#include "llvm/opcodes.h"

namespace graph::llvm {
namespace {

constexpr Type boolean = {TypeKind::integer, 1};
constexpr Type pointer = {TypeKind::pointer};

std::string describe(const Type& type) {
  switch (type.kind) {
    case TypeKind::void_:
      return "void";
    case TypeKind::integer:
      return fmt::format("i{}", type.size);
    case TypeKind::byte:
      return fmt::format("b{}", type.size);
    case TypeKind::floating:
      return type.name.str();
    case TypeKind::opaque:
      return "a " + type.name.str();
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
    case TypeKind::packed_structure:
      return "a struct";
    default:
      return "a function";
  }
}

/// `other` in a sentence that has named `first`.
std::string contrast(const Type& first, const Type& other) {
  return describe(other) + (describe(first) == describe(other) ? " of another type" : "");
}

std::string_view conversion(const Type& from, const Type& to) {
  if (from.kind == TypeKind::pointer)
    return "; 'load' gives what it points to, and 'ptrtoint' the address";
  if (is_integer_or_byte(from) && is_integer_or_byte(to) && from.size == to.size)
    return "; convert it with 'bitcast' first";
  if (from.kind != TypeKind::integer || to.kind != TypeKind::integer) return "";
  if (to.size == 1) return "; compare it with 'icmp' first";
  return from.size < to.size ? "; widen it with 'zext' or 'sext' first"
                             : "; narrow it with 'trunc' first";
}

class TypeCheck {
 public:
  TypeCheck(const Subject& subject, const ComparableTypes& comparable, Diagnostics& diagnostics)
      : subject_(subject),
        function_(subject.function),
        types_(subject.module.types),
        comparable_(comparable),
        diagnostics_(diagnostics) {}

  void check(InstructionId id) {
    const Instruction& instruction = function_.instructions[id];
    check_operands(instruction);
    if (instruction.is_broken) return;
    switch (opcode_of(instruction)) {
      case Opcode::ret:
        return check_return(function_.types->instructions[id]);
      case Opcode::br:
        for (const OperandId condition : values_of(instruction))
          check_condition(condition, stated(condition).span);
        return;
      case Opcode::select:
        return check_select(values_of(instruction));
      case Opcode::switch_:
        return check_switch(values_of(instruction));
      default:
        return;
    }
  }

 private:
  [[nodiscard]] const StatedType& stated(OperandId id) const {
    return function_.types->operands[id];
  }
  [[nodiscard]] const Type& type_of(OperandId id) const { return types_[stated(id).id]; }
  [[nodiscard]] Span span_of(OperandId id) const { return function_.operand(id).mention.span; }
  [[nodiscard]] Span span_with_type(OperandId id) const {
    return {stated(id).span.begin, span_of(id).end};
  }

  [[nodiscard]] bool is_surely_not(TypeKind kind, OperandId id) const {
    return comparable_.is_known(stated(id).id) && type_of(id).kind != kind;
  }

  /// The operands, less the parts of constants and the targets of jumps.
  [[nodiscard]] std::vector<OperandId> values_of(const Instruction& instruction) const {
    std::vector<OperandId> values;
    for (const OperandId id : instruction.operands)
      if (!function_.operand(id).is_part && function_.operand(id).role != Role::target)
        values.push_back(id);
    return values;
  }

  void check_operands(const Instruction& instruction) {
    Name reported;  // `add i64 %a, %a` is one mistake
    for (const OperandId id : instruction.operands)
      if (const Operand& operand = function_.operand(id); operand.is_name() &&
                                                          operand.mention.name != reported &&
                                                          !(check_address(id) && check_use(id)))
        reported = operand.mention.name;
  }

  // These two return false after reporting a fault.
  bool check_address(OperandId id) {
    const Role role = function_.operand(id).role;
    const bool is_address = role == Role::load || role == Role::store || role == Role::update;
    if (!is_address || !is_surely_not(TypeKind::pointer, id)) return true;
    diagnostics_.error("type-mismatch", span_of(id),
                       "the address must have a pointer type, such as 'ptr', not {}{}",
                       describe(type_of(id)),
                       role == Role::store ? "; a store takes the value first" : "");
    return false;
  }

  bool check_use(OperandId id) {
    const Operand& operand = function_.operand(id);
    if (operand.kind == OperandKind::global) {
      if (!is_surely_not(TypeKind::pointer, id) || !subject_.names.is_global(operand.mention.name))
        return true;
      report_mismatch(id, pointer);
      return false;
    }
    const DefinitionId definition = subject_.names.definition_of(id);
    if (definition == no_id<DefinitionId>) return true;
    const TypeId actual = function_.types->definitions[definition];
    if (actual == void_type || !comparable_.differ(actual, stated(id).id)) return true;
    report_mismatch(id, types_[actual])
        .add_note(function_.definitions[definition].span, "defined here");
    return false;
  }

  Diagnostic& report_mismatch(OperandId id, const Type& actual) {
    const Operand& operand = function_.operand(id);
    return diagnostics_.error(
        "type-mismatch", operand.mention.span, "{} is {}, but is used as {}{}",
        quote(spell(operand.mention.name, scope_of(operand))), describe(actual),
        contrast(actual, type_of(id)), conversion(actual, type_of(id)));
  }

  void check_return(StatedType returned) {
    const StatedType wanted = function_.types->result;
    if (!comparable_.differ(returned.id, wanted.id)) return;
    diagnostics_
        .error("return-type", returned.span, "this returns {}, but the function returns {}",
               describe(types_[returned.id]), contrast(types_[returned.id], types_[wanted.id]))
        .add_note(wanted.span, "the function's type is given here");
  }

  void check_condition(OperandId id, Span place) {
    if (comparable_.is_known(stated(id).id) && type_of(id) != boolean)
      diagnostics_.error("condition-type", place, "a condition must be i1, not {}{}",
                         describe(type_of(id)), conversion(type_of(id), boolean));
  }

  void check_select(const std::vector<OperandId>& values) {
    const TypeKind kind = type_of(values[0]).kind;
    if (kind != TypeKind::vector && kind != TypeKind::scalable_vector)
      check_condition(values[0], span_with_type(values[0]));
    if (comparable_.differ(stated(values[2]).id, stated(values[1]).id))
      diagnostics_.error("type-mismatch", span_with_type(values[2]),
                         "this choice is {}, but the first is {}", describe(type_of(values[2])),
                         contrast(type_of(values[2]), type_of(values[1])));
  }

  void check_switch(const std::vector<OperandId>& values) {
    const OperandId switched = values[0];
    if (is_surely_not(TypeKind::integer, switched))
      diagnostics_.error("switch-type", span_with_type(switched),
                         "a switch needs an integer, not {}", describe(type_of(switched)));
    std::unordered_map<std::string, Span> cases;
    for (const OperandId id : std::span(values).subspan(1)) {
      if (type_of(switched).kind == TypeKind::integer &&
          comparable_.differ(stated(id).id, stated(switched).id))
        diagnostics_.error("switch-type", stated(id).span,
                           "this case is {}, but the switch is on {}", describe(type_of(id)),
                           describe(type_of(switched)));
      const std::string_view text = slice(subject_.module.text, span_of(id));
      const auto value = integer_value(text, type_of(switched));
      const auto [first, is_new] =
          cases.emplace(value ? std::to_string(*value) : std::string(text), span_of(id));
      if (!is_new)
        diagnostics_
            .error("repeated-case", span_of(id), "this switch has case {} twice", quote(text))
            .add_note(first->second, "first here");
    }
  }

  const Subject& subject_;
  const Function& function_;
  const TypeTable& types_;
  const ComparableTypes& comparable_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_types(const Subject& subject, const ComparableTypes& comparable,
                 Diagnostics& diagnostics) {
  TypeCheck check(subject, comparable, diagnostics);
  for (const InstructionId id : subject.function.instructions.ids()) check.check(id);
}

}  // namespace graph::llvm
