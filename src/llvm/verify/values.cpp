#include "llvm/verify/values.h"

#include "ast/nearest_name.h"
#include "llvm/notation.h"

namespace graph::llvm {

using Kind = Definition::Kind;

Values::Values(const Function& function, const Typing& typing, const NameTable<GlobalId>& globals,
               Diagnostics& diagnostics)
    : globals_(globals),
      names_(function.parameters.size() + function.instructions.size() + function.blocks.size()),
      labels_(function.blocks.size()) {
  for (std::size_t i = 0; i < function.parameters.size(); ++i)
    define({Kind::parameter, function.parameters[i], typing.parameters[i]}, diagnostics);
  for (const BlockId block : function.blocks.ids())
    for (const InstructionId id : function.blocks[block].instructions)
      if (const Mention& result = function.instructions[id].result; !result.name.empty())
        define({Kind::result, result, typing.results[id], block, id}, diagnostics);
  // Labels come last, so that in a clash a use means the value. resolve_labels reports their
  // repeats.
  for (const BlockId block : function.blocks.ids())
    if (const Mention& label = function.blocks[block].label;
        labels_.add(label.name, block) == block)
      define({Kind::label, label}, diagnostics);

  for (const Operand& operand : function.operands)
    bindings_.add(operand.scope == Scope::local
                      ? bind(operand.mention, operand.use == Use::mention, diagnostics)
                      : no_id<DefinitionId>);
  for (const Operand& operand : function.operands)
    if (operand.scope == Scope::global) check_sigil(operand.mention, diagnostics);
  for (const Mention& use : typing.debug_uses) bind(use, true, diagnostics);
}

void Values::define(Definition definition, Diagnostics& diagnostics) {
  const DefinitionId id = definitions_.add(definition);
  Definition& first = definitions_[names_.add(definition.mention.name, id)];
  if (&first == &definitions_[id]) return;
  first.is_repeated = true;
  if (definition.mention.name.is_number()) return;  // it is out of order too, and reported as that

  Span earlier = first.mention.span;
  Span later = definition.mention.span;
  if (later.begin < earlier.begin) std::swap(earlier, later);
  diagnostics
      .error("repeated-value", later, "{} is defined twice; {}",
             quote_local(definition.mention.name),
             definition.kind == Kind::label ? "a label and a value cannot share a name"
                                            : "in SSA form each value needs a name of its own")
      .add_note(earlier, "first defined here");
}

void Values::check_sigil(const Mention& global, Diagnostics& diagnostics) const {
  if (global.name.is_text() && !global.name.text().starts_with("llvm.") &&
      !is_global(global.name) && is_local(global.name))
    diagnostics.error("undefined-global", global.span, "undefined global {}{}",
                      quote(spell(global.name, Scope::global)),
                      did_you_mean(spell(global.name, Scope::local)));
}

DefinitionId Values::bind(const Mention& use, bool may_be_label, Diagnostics& diagnostics) {
  const DefinitionId id = names_.find(use.name);
  if (id == no_id<DefinitionId>) {
    if (reported_.insert(use.name).second)
      diagnostics.error("undefined-value", use.span, "undefined value {}{}", quote_local(use.name),
                        suggestion(use.name, false));
    return id;
  }
  const Definition& definition = definitions_[id];
  if (definition.kind == Kind::label && !may_be_label)
    diagnostics
        .error("undefined-value", use.span, "{} is a block, not a value", quote_local(use.name))
        .add_note(definition.mention.span, "the block starts here");
  return definition.kind == Kind::label || definition.is_repeated ? no_id<DefinitionId> : id;
}

std::string Values::suggestion(Name missing, bool wants_label) const {
  if (!wants_label && missing.is_text() && is_global(missing))
    return did_you_mean(spell(missing, Scope::global));
  if (suggestions_++ >= most_suggestions(definitions_.size())) return "";
  const Name best = nearest_name(missing, definitions_, [&](const Definition& definition) {
    return (definition.kind == Kind::label) == wants_label ? definition.mention.name : Name();
  });
  return best.empty() ? "" : did_you_mean(spell(best, Scope::local));
}

}  // namespace graph::llvm
