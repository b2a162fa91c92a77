#include "llvm/verify/names.h"

#include <unordered_set>

#include "ast/nearest_name.h"
#include "llvm/notation.h"

namespace graph::llvm {
namespace {

class NameCheck {
 public:
  NameCheck(const Function& function, const LocalNames& names, Diagnostics& diagnostics)
      : function_(function), names_(names), diagnostics_(diagnostics) {}

  std::vector<Operand> take_undefined_globals() { return std::move(undefined_globals_); }

  void check_definitions(ValueId id) {
    const std::span<const DefinitionId> definitions = function_.def_use->definitions[id];
    const Name name = function_.def_use->values[id].name;
    // A repeated number is out of order too, and is reported as that.
    if (definitions.empty() || name.is_number()) return;
    const Mention& first = function_.definitions[definitions[0]];
    for (const DefinitionId again : definitions.subspan(1))
      report_repeat(first, function_.definitions[again].span,
                    "in SSA form each value needs a name of its own");
    if (const BlockId block = names_.block_named(name); block != no_id<BlockId>)
      report_repeat(first, function_.blocks[block].label.span,
                    "a label and a value cannot share a name");
  }

  void check_operand(OperandId id) {
    const Operand& operand = function_.operand(id);
    if (operand.kind == OperandKind::global && names_.global_of(id) == no_id<GlobalId>)
      check_sigil(operand);
    // The labels of jumps, phis and block addresses have checks of their own.
    const bool is_label_as_value =
        operand.kind == OperandKind::label && operand.role == Role::mention && !operand.is_part;
    if (is_label_as_value ||
        (operand.kind == OperandKind::local && names_.definition_of(id) == no_id<DefinitionId>))
      check_use(operand.mention, is_label_as_value);
  }

  void check_use(const Mention& use, bool may_be_label) {
    if (names_.is_value(use.name)) return;
    const BlockId block = names_.block_named(use.name);
    if (block == no_id<BlockId> && reported_.insert(use.name).second)
      diagnostics_.error("undefined-value", use.span, "undefined value {}{}", quote_local(use.name),
                         names_.suggestion(use.name, Scope::local));
    if (block != no_id<BlockId> && !may_be_label)
      diagnostics_
          .error("undefined-value", use.span, "{} is a block, not a value", quote_local(use.name))
          .add_note(function_.blocks[block].label.span, "the block starts here");
  }

 private:
  void report_repeat(const Mention& first, Span other, std::string_view reason) {
    const bool is_in_order = first.span.begin <= other.begin;
    diagnostics_
        .error("repeated-value", is_in_order ? other : first.span, "{} is defined twice; {}",
               quote_local(first.name), reason)
        .add_note(is_in_order ? first.span : other, "first defined here");
  }

  void check_sigil(const Operand& undefined) {
    const Name name = undefined.mention.name;
    if (name.is_text() && !is_intrinsic(name) && names_.is_local(name))
      diagnostics_.error("undefined-global", undefined.mention.span, "undefined global {}{}",
                         quote_global(name), did_you_mean(spell(name, Scope::local)));
    else
      undefined_globals_.push_back(undefined);
  }

  const Function& function_;
  const LocalNames& names_;
  Diagnostics& diagnostics_;
  std::unordered_set<Name> reported_;
  std::vector<Operand> undefined_globals_;
};

}  // namespace

LocalNames::LocalNames(const Function& function, const NameTable<GlobalId>& globals)
    : function_(function),
      globals_(globals),
      labels_(name_blocks(function)),
      values_(function.def_use->values.size()) {
  const DefUse& chains = *function.def_use;
  sole_definitions_.reserve(chains.values.size());
  for (const ValueId id : chains.values.ids()) {
    const std::span<const DefinitionId> definitions = chains.definitions[id];
    if (!definitions.empty()) values_.add(chains.values[id].name, id);
    const bool is_sole =
        definitions.size() == 1 && block_named(chains.values[id].name) == no_id<BlockId>;
    sole_definitions_.add(is_sole ? definitions[0] : no_id<DefinitionId>);
  }
  named_globals_.reserve(function.operands->size());
  for (const Operand& operand : *function.operands)
    named_globals_.add(operand.kind == OperandKind::global ? globals.find(operand.mention.name)
                                                           : no_id<GlobalId>);
}

std::string LocalNames::suggestion(Name missing, Scope wanted) const {
  if (wanted == Scope::local && missing.is_text() && is_global(missing))
    return did_you_mean(spell(missing, Scope::global));
  if (suggestions_++ >= most_suggestions(function_.definitions.size() + function_.blocks.size()))
    return "";
  const Name best = wanted == Scope::label
                        ? nearest_name(missing, function_.blocks,
                                       [](const Block& block) { return block.label.name; })
                        : nearest_name(missing, function_.definitions,
                                       [](const Mention& value) { return value.name; });
  return best.empty() ? "" : did_you_mean(spell(best, Scope::local));
}

std::vector<Operand> check_names(const Context& context, const Function& function,
                                 const LocalNames& names, std::span<const RecordedValue> recorded) {
  NameCheck check(function, names, context.report.diagnostics());
  for (const ValueId id : function.def_use->values.ids()) check.check_definitions(id);
  for (const OperandId id : function.operands->ids()) check.check_operand(id);
  for (const RecordedValue& value : recorded) check.check_use(value.mention, true);
  return check.take_undefined_globals();
}

}  // namespace graph::llvm
