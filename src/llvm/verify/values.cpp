#include "llvm/verify/values.h"

#include <map>
#include <set>

#include "llvm/verify/constants.h"
#include "llvm/verify/rules.h"
#include "llvm/verify/words.h"
#include "support/take_while.h"

namespace graph::llvm {
namespace {

/// A name that is used with another type than it has.
struct Misuse {
  TypedValue use;
  TypeId actual;
  Span definition;
  Releases refused_by;
  std::string advice = {};  // where the instruction suggests better than a conversion
};

std::string advise(const Context& context, const Misuse& misuse) {
  if (!misuse.advice.empty()) return misuse.advice;
  const Role role = misuse.use.role;
  const bool is_address = role == Role::load || role == Role::store || role == Role::update;
  if (is_address && context.types.kind(misuse.actual) == TypeKind::pointer)
    return fmt::format("; write '{}' before it", context.spell(misuse.actual));
  return conversion_advice(context, misuse.actual, misuse.use.type);
}

void report_misuse(const Context& context, const Misuse& misuse, const Operand& operand) {
  context
      .mismatch(misuse.refused_by, "type-mismatch", misuse.use.span,
                "{} is {}, but is used as {}{}",
                quote(spell(operand.mention.name, scope_of(operand))), context.spell(misuse.actual),
                context.spell(misuse.use.type), advise(context, misuse))
      .add_note(misuse.definition, "defined here");
}

std::optional<Misuse> misuse_of_global(const Context& context, const TypedValue& use, GlobalId id) {
  if (id == no_id<GlobalId>) return std::nullopt;
  const TypeId actual = context.parsed.global_facts[id].address;
  const Releases refused_by = context.types.difference(actual, use.type);
  if (!refused_by) return std::nullopt;
  return Misuse{use, actual, context.module.globals[id].mention.span, refused_by};
}

/// Checks constants in postfix order, so that each comes after its parts.
class ConstantCheck {
 public:
  ConstantCheck(const Context& context, OperandReader& reader,
                std::span<const Composite> composites)
      : context_(context), reader_(reader), composites_(composites) {}

  /// A constant with a faulty part is left alone, since its faults would be echoes.
  void check(const TypedValue& value) {
    const std::size_t errors = context_.report.error_count();
    if (value.kind != OperandKind::aggregate && value.kind != OperandKind::expression)
      check_literal(context_, value);
    else if (const Composite* composite = find_composite(composites_, value.id);
             composite != nullptr && !has_faulty_part(value.id))
      check_composite(context_, *composite, reader_);
    if (context_.report.error_count() > errors) note_fault(value.id);
  }

  void note_fault(OperandId id) { last_fault_ = id; }

 private:
  [[nodiscard]] bool has_faulty_part(OperandId id) const {
    return last_fault_ != no_id<OperandId> && last_fault_ >= reader_.all_parts(id).first;
  }

  const Context& context_;
  OperandReader& reader_;
  std::span<const Composite> composites_;
  OperandId last_fault_ = no_id<OperandId>;
};

/// One slip should give one error. So an instruction with a faulty operand is not checked against
/// its rule, and the result of a faulty instruction may be used as any type.
class InstructionCheck {
 public:
  InstructionCheck(const Context& context, FunctionId id, const LocalNames& names)
      : context_(context),
        function_(context.module.functions[id]),
        facts_(context.parsed.facts[id]),
        names_(names),
        reader_(context.module, function_),
        constants_(context, reader_, facts_.composites),
        words_(facts_.words),
        is_doubtful_(function_.definitions.size(), false) {}

  void run() {
    for (const InstructionId id : function_.instructions.ids()) check(id);
    for (const auto& [definition, misuse] : uses_before_definitions_)
      if (!is_doubtful_[definition]) report(misuse);
  }

  void check_recorded(const RecordedValue& value) {
    const DefinitionId definition = names_.definition_of(value.mention.name);
    if (value.type.empty() || definition == no_id<DefinitionId> || is_doubtful_[definition]) return;
    const TypeId actual = function_.types->definitions[definition];
    const std::string_view written = context_.text(value.type);
    const bool agrees =
        context_.types.kind(actual) == TypeKind::pointer
            ? written == "ptr"
            : !context_.types.is_known(actual) || written == context_.spell(actual) ||
                  (written[0] == 'i' &&
                   context_.types.is_integer(actual, leading_number(written.substr(1))));
    // The instructions that use the value have most likely shown the same slip.
    if (agrees || context_.report.error_count() > 0) return;
    context_.report
        .error("type-mismatch", value.mention.span, "{} is {}, but is used as {}",
               quote_local(value.mention.name), context_.spell(actual), written)
        .add_note(function_.definitions[definition].span, "defined here");
  }

 private:
  struct OperandFaults {
    bool doubts_types = false;             // so the instruction's rule would only echo a fault
    TypeId other_type = unknown_type;      // that a misused name really has
    TypeId confirmed_type = unknown_type;  // that a name has, as it is written
  };

  void check(InstructionId id) {
    const Instruction& instruction = function_.instructions[id];
    const std::span<const Word> words = take_while(
        words_, [&](const Word& word) { return word.span.begin < instruction.span.end; });
    if (instruction.is_broken) return;
    const OperandFaults faults = check_operands(instruction, id);
    const std::size_t errors = context_.report.error_count();
    if (!faults.doubts_types) apply_rule(context_, site_of(id, words));
    const bool breaks_rule = context_.report.error_count() > errors;
    if (!faults.doubts_types && !breaks_rule) check_words(context_, words, opcode_of(instruction));

    // A cast or a call with a wrong operand still says what it yields.
    const Yields yields = info(opcode_of(instruction)).yields;
    const bool names_its_type = yields == Yields::by_callee ||
                                opcode_of(instruction) == Opcode::load ||
                                (yields == Yields::own_type && !instruction.is_phi);
    if (breaks_rule || (faults.doubts_types && !names_its_type))
      for (const DefinitionId result : instruction.results) is_doubtful_[result] = true;
  }

  Site site_of(InstructionId id, std::span<const Word> words) {
    Site site{reader_.read(function_, id), reader_, words, &function_, id};
    if (info(site.opcode).yields != Yields::by_callee) return site;
    const TypedValue& callee = site.operands[0];
    site.callee = names_.global_of(callee.id);
    if (site.callee != no_id<GlobalId>)
      site.callee_type = context_.parsed.global_facts[site.callee].address;
    else if (const DefinitionId local = names_.definition_of(callee.id);
             local != no_id<DefinitionId> && !is_doubtful_[local])
      site.callee_type = function_.types->definitions[local];
    else if (const Composite* expression = find_composite(facts_.composites, callee.id))
      site.callee_type = expression->result;
    return site;
  }

  /// Several operands may share one written type. Once that is in doubt, so is what they say.
  OperandFaults check_operands(const Instruction& instruction, InstructionId id) {
    OperandFaults faults;
    for (const OperandId each : instruction.operands) {
      const TypedValue value = reader_[each];
      if (value.kind > OperandKind::label) {
        check_constant(value, faults);
      } else if (std::optional<Misuse> misuse = misuse_of(value)) {
        if (check_swap(instruction, *misuse)) return {.doubts_types = true};
        check_misuse(instruction, id, std::move(*misuse), faults);
      } else if (value.kind == OperandKind::local && !value.type_span.empty()) {
        faults.confirmed_type = value.type;
      }
    }
    return faults;
  }

  /// If a name has borne out the type, the slip is in the constant alone, and the rule still
  /// applies.
  void check_constant(const TypedValue& value, OperandFaults& faults) {
    if (faults.doubts_types && value.type_span.empty()) return;
    const std::size_t errors = context_.report.error_count();
    constants_.check(value);
    if (context_.report.error_count() > errors &&
        (!value.type_span.empty() || value.type != faults.confirmed_type))
      faults.doubts_types = true;
  }

  void check_misuse(const Instruction& instruction, InstructionId id, Misuse misuse,
                    OperandFaults& faults) {
    const bool is_echo = faults.doubts_types && misuse.use.type_span.empty() &&
                         (faults.other_type == unknown_type || faults.other_type == misuse.actual);
    if (seems_misdeclared(instruction, misuse))
      misuse.advice = fmt::format("; write '{}' as the type", context_.spell(misuse.actual));
    if (!is_echo) report_or_postpone(misuse, id);
    if (!context_.report.is_error(misuse.refused_by)) return;
    constants_.note_fault(misuse.use.id);
    faults.doubts_types = true;
    faults.other_type = misuse.actual;
  }

  /// Whether the opcode and the second operand side with the first operand against the one type
  /// that is written for both, as in `fadd i32 %real, 1.0`.
  [[nodiscard]] bool seems_misdeclared(const Instruction& instruction, const Misuse& first) const {
    if (instruction.operands.size() != 2 || first.use.id != instruction.operands.first)
      return false;
    const TypedValue second = reader_[instruction.operands.back()];
    const TypeKind kind = context_.types.scalar_kind(first.actual);
    const bool is_for_floats = info(opcode_of(instruction)).spelling.starts_with('f');
    if (!second.type_span.empty() || second.type != first.use.type ||
        kind != (is_for_floats ? TypeKind::floating : TypeKind::integer))
      return false;
    const std::optional<Misuse> other =
        second.kind == OperandKind::local ? misuse_of(second) : std::nullopt;
    return other ? other->actual == first.actual
                 : kind != context_.types.scalar_kind(first.use.type);
  }

  /// Reports a store in which each name has the other's type, and returns whether it did.
  bool check_swap(const Instruction& instruction, const Misuse& first) {
    if (opcode_of(instruction) != Opcode::store || first.use.id != instruction.operands.first ||
        instruction.operands.size() != 2)
      return false;
    const std::optional<Misuse> second = misuse_of(reader_[instruction.operands.back()]);
    if (!second || second->actual != first.use.type || first.actual != second->use.type)
      return false;
    Misuse swapped = first;
    swapped.advice = "; the two names are swapped, as a store takes the value first";
    report(swapped);
    return context_.report.is_error(first.refused_by);
  }

  [[nodiscard]] std::optional<Misuse> misuse_of(const TypedValue& use) const {
    if (use.kind == OperandKind::global)
      return misuse_of_global(context_, use, names_.global_of(use.id));
    const DefinitionId definition = names_.definition_of(use.id);
    if (definition == no_id<DefinitionId> || is_doubtful_[definition]) return std::nullopt;
    const TypeId actual = function_.types->definitions[definition];
    const Releases refused_by = context_.types.difference(actual, use.type);
    if (!refused_by || actual == void_type) return std::nullopt;
    return Misuse{use, actual, function_.definitions[definition].span, refused_by};
  }

  /// A definition that is still to come may turn out to be the faulty one.
  void report_or_postpone(const Misuse& misuse, InstructionId user) {
    const DefinitionId definition = names_.definition_of(misuse.use.id);
    const InstructionId definer = definition == no_id<DefinitionId>
                                      ? no_id<InstructionId>
                                      : function_.def_use->definer[definition];
    if (definer != no_id<InstructionId> && definer > user)
      uses_before_definitions_.emplace_back(definition, misuse);
    else
      report(misuse);
  }

  /// If no use agrees with a definition, the slip is in the definition, and one error will do.
  void report(const Misuse& misuse) {
    const ValueId value = function_.def_use->used_value[misuse.use.id];
    if (value != no_id<ValueId> && !has_agreeing_use(value, misuse.actual) &&
        !reported_.emplace(value, misuse.use.type).second)
      return;
    report_misuse(context_, misuse, function_.operand(misuse.use.id));
  }

  bool has_agreeing_use(ValueId value, TypeId actual) {
    const auto [known, is_new] = has_agreeing_use_.try_emplace(value);
    const std::span<const OperandId> uses = function_.def_use->uses[value];
    if (is_new)
      known->second = std::any_of(uses.begin(), uses.end(), [&](OperandId use) {
        return function_.types->operands[use].id == actual;
      });
    return known->second;
  }

  const Context& context_;
  const Function& function_;
  const FunctionFacts& facts_;
  const LocalNames& names_;
  OperandReader reader_;
  ConstantCheck constants_;
  std::span<const Word> words_;  // those of the instructions to come
  IdVector<DefinitionId, bool> is_doubtful_;
  std::vector<std::pair<DefinitionId, Misuse>> uses_before_definitions_;
  std::map<ValueId, bool> has_agreeing_use_;
  std::set<std::pair<ValueId, TypeId>> reported_;
};

}  // namespace

void check_instructions(const Context& context, FunctionId id, const LocalNames& names,
                        std::span<const RecordedValue> recorded) {
  InstructionCheck check(context, id, names);
  check.run();
  for (const RecordedValue& value : recorded) check.check_recorded(value);
}

void check_outer_constants(const Context& context) {
  OperandReader reader(context.parsed);
  ConstantCheck constants(context, reader, context.parsed.composites);
  for (const OperandId id : context.parsed.constants.operands.ids()) {
    const TypedValue value = reader[id];
    if (value.kind != OperandKind::global) {
      constants.check(value);
      continue;
    }
    const Operand& operand = reader.operand(id);
    const std::optional<Misuse> misuse =
        misuse_of_global(context, value, context.globals.find(operand.mention.name));
    if (!misuse) continue;
    report_misuse(context, *misuse, operand);
    if (context.report.is_error(misuse->refused_by)) constants.note_fault(id);
  }
}

}  // namespace graph::llvm
