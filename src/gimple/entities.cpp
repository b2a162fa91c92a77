#include "gimple/entities.h"

#include <unordered_set>

#include "gimple/code_tokens.h"
#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {

void add_declarations(const Body& body, Module& module, Function& function, PrintedText& text) {
  if (!body.attributes.empty()) {
    function.declarations->push_back({text.put(body.attributes, body.source)});
    module.entities->tags.push_back({function.declarations->back().span, TagKind::attribute});
  }
  for (const Variable& variable : std::span(body.variables).subspan(body.parameter_count))
    function.declarations->push_back({.span = text.put(variable.declaration, variable.source),
                                      .mention = text.mention_of(variable.name),
                                      .is_temporary = variable.is_temporary});
}

void add_function_entity(const Body& body, FunctionId id, Module& module) {
  Function& function = module.functions[id];
  module.entities->all.add({.kind = EntityKind::function,
                            .mention = function.mention,
                            .span = {},
                            .function = id,
                            .serial = body.uid});
  std::unordered_set<Name> seen;
  const auto tie = [&](Name value) {
    const Variable* const variable =
        seen.insert(value).second ? find_variable(body, value.text()) : nullptr;
    if (variable == nullptr || variable->declaration.empty()) return;
    // The variables' declarations are the last ones, in the same order.
    const auto from_end = body.variables.data() + body.variables.size() - variable;
    (function.declarations->end() - from_end)->values.push_back(value);
  };
  for (const Mention& definition : function.definitions) tie(definition.name);
  for (const Operand& operand : *function.operands)
    if (operand.kind == OperandKind::local) tie(operand.mention.name);
}

void add_numbered_fields(Module& module) {
  constexpr std::string_view prefix = "D.";
  std::unordered_set<Name> seen;
  StringPool pool;
  for (const Function& function : module.functions) {
    for (const Instruction& instruction : function.instructions) {
      if (slice(module.text, instruction.span).find(prefix) == std::string_view::npos) continue;
      for (const CodeToken& token : scan_code(module.text, instruction.span, pool))
        if (token.kind == CodeToken::Kind::plain && token.name.text().starts_with(prefix) &&
            seen.insert(token.name).second)
          module.entities->all.add(
              {.kind = EntityKind::field,
               .identity = Identity::object,
               .mention = {token.name, token.span},
               .span = {},
               .serial = leading_number(token.name.text().substr(prefix.size()))});
    }
  }
}

}  // namespace graph::gimple
