// Whether a function that has a result always returns it.
#include "bril/typescript/compiler.h"
#include "support/text.h"

namespace graph::bril::typescript {

/// `if (true)` is compiled to a branch, as ts2bril's tests require, so only TypeScript knows that
/// its `else` is never taken.
Compiler::Exits Compiler::exits_of(const Node& statement, Rules rules) const {
  switch (statement.kind) {
    case Kind::block:
      return exits_of_block(statement, rules);
    case Kind::if_: {
      const Exits then = exits_of(tree_.child(statement, 1), rules);
      if (rules == Rules::typescript && is_always_true(&tree_.child(statement, 0))) return then;
      const Node* const alternative = tree_.optional(statement, 2);
      const Exits otherwise =
          alternative != nullptr ? exits_of(*alternative, rules) : Exits{.falls_through = true};
      return {then.falls_through || otherwise.falls_through, then.breaks || otherwise.breaks,
              then.returns || otherwise.returns};
    }
    case Kind::for_:
      return exits_of_loop(tree_.optional(statement, 1), tree_.child(statement, 3), rules);
    case Kind::while_:
      return exits_of_loop(&tree_.child(statement, 0), tree_.child(statement, 1), rules);
    case Kind::break_:
      return {.breaks = true};
    case Kind::continue_:
      return {};
    case Kind::return_:
      return {.returns = true};
    default:
      return {.falls_through = true};
  }
}

Compiler::Exits Compiler::exits_of_block(const Node& block, Rules rules) const {
  Exits exits{.falls_through = true};
  for (const NodeId id : block.children) {
    const Exits next = exits_of(tree_.nodes[id], rules);
    exits = {next.falls_through, exits.breaks || next.breaks, exits.returns || next.returns};
    if (!exits.falls_through) break;
  }
  return exits;
}

Compiler::Exits Compiler::exits_of_loop(const Node* condition, const Node& body,
                                        Rules rules) const {
  const Exits exits = exits_of(body, rules);
  return {.falls_through = exits.breaks || !is_always_true(condition), .returns = exits.returns};
}

void Compiler::check_returns(const Node& node, const Function& function) {
  const Node& body = tree_.child(node, 2);
  const Exits exits = exits_of(body, Rules::typescript);
  const std::string name = quote(tree_.word(node));
  if (exits.falls_through || !exits.returns) {
    diagnostics_.error(
        "missing-return", function.type.span, "{} must return a {}, but {}", name,
        spell_type(function.type.text),
        exits.falls_through ? "a path reaches its end with no 'return'" : "it never returns");
  } else if (exits_of(body, Rules::bril).falls_through) {
    diagnostics_.warning("missing-return", function.type.span,
                         "the Bril of {} will be faulty, since only 'if (true)' keeps a path from "
                         "its end; end the function with a 'return'",
                         name);
    open_ended_.insert(&function);
  }
}

}  // namespace graph::bril::typescript
