#include "bril/spelling.h"
#include "bril/typescript/compiler.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph::bril::typescript {

/// ts2bril gives every expression a value, and its output has a dead constant for each of these.
Compiler::Result Compiler::no_value(const Node& node) {
  return {emit_constant(node, "int", ValueKind::integer, "0").name, {}};
}

bool Compiler::has_arguments(const Node& call, std::size_t count) {
  const std::size_t given = tree_.child(call, 2).children.size();
  if (given != count)
    diagnostics_.error("operand-count", call.span, "{} takes {}, not {}",
                       quote(slice(tree_.text, tree_.child(call, 0).span)),
                       counted(count, "argument"), given);
  return given == count;
}

Compiler::Result Compiler::call(const Node& node, const Wish& wish) {
  const Node& name = tree_.child(node, 0);
  const std::string_view word = tree_.word(name);
  const Node* const before_dot = tree_.optional(name, 0);
  const std::string_view owner = before_dot != nullptr ? slice(tree_.text, before_dot->span) : "";
  if (owner == "console" && word == "log") {
    std::vector<Result> values;
    for (const NodeId id : tree_.child(node, 2).children) values.push_back(value(tree_.nodes[id]));
    emit(node, "print", values);
    return no_value(node);
  }
  if (owner == "mem" && word == "alloc") return allocate(node, wish);
  if (owner == "mem" && (word == "free" || word == "load" || word == "store" || word == "ptradd"))
    return call_memory(node, word);

  const auto callee = functions_.find(word);
  if (!owner.empty()) {
    diagnostics_.error(
        "unsupported", name.span,
        "{} is not built in; console.log is, and so are mem.alloc, free, load, store "
        "and ptradd",
        quote(slice(tree_.text, name.span)));
  } else if (body_->variables.find(word) != nullptr) {
    diagnostics_.error("type-mismatch", name.span, "{} is a variable here, not a function",
                       quote(word));
  } else if (callee == functions_.end()) {
    Nearest nearest(word);
    if (diagnostics_.all().size() < most_suggestions(program_.functions.size()))
      for (const Function& function : program_.functions) nearest.consider(function.name.text);
    diagnostics_.error("undefined-global", name.span, "undefined function {}{}", quote(word),
                       nearest.best() == word ? "" : did_you_mean(nearest.best()));
  } else if (has_arguments(node, callee->second->parameters.size())) {
    return call_function(node, *callee->second, wish);
  }
  return {{}, unknown_type};
}

Compiler::Result Compiler::call_function(const Node& node, const Function& callee,
                                         const Wish& wish) {
  std::vector<Result> values;
  for (const Field& parameter : callee.parameters)
    values.push_back(
        value_as(tree_.child(tree_.child(node, 2), values.size()), parameter.type.text));

  // Where Bril sees a path with no result, ts2bril's tests require a call with no destination.
  Result result;
  if (!callee.type || (wish.is_discarded && open_ended_.contains(&callee))) {
    emit(node, "call", values);
  } else if (wish.variable.empty()) {
    result = emit_value(node, "call", callee.type.text, values);
  } else {
    const Binding& binding = *body_->variables.find(wish.variable);
    if (binding.type.empty()) body_->variables.give_type(wish.variable, callee.type.text);
    result = emit_value(node, "call", callee.type.text, values, binding.name);
  }
  body_->function.items.back().funcs = {{callee.name.text, node.span}};
  return !callee.type || wish.is_discarded ? no_value(node) : result;
}

Compiler::Result Compiler::allocate(const Node& node, const Wish& wish) {
  const Node* const argument = tree_.optional(node, 1);
  const std::string_view cell = argument != nullptr ? type_of(*argument) : pointee_of(wish.type);
  if (cell.empty())
    diagnostics_.error("missing-type", node.span,
                       "say what to allocate, as in mem.alloc<bigint>(n)");
  if (!has_arguments(node, 1) || cell.empty()) return {{}, unknown_type};
  const Result size = value_as(tree_.child(tree_.child(node, 2), 0), "int");
  return emit_value(node, "alloc", pointer_to(cell, node), {size});
}

Compiler::Result Compiler::call_memory(const Node& node, std::string_view op) {
  const bool takes_two = op == "store" || op == "ptradd";
  if (!has_arguments(node, takes_two ? 2 : 1)) return {{}, unknown_type};
  const Node& arguments = tree_.child(node, 2);
  std::vector<Result> values = {value(tree_.child(arguments, 0))};
  expect_type(tree_.child(arguments, 0), values[0].type, "ptr<any>");
  const std::string_view pointee = pointee_of(values[0].type);
  const std::string_view cell = pointee.empty() ? unknown_type : pointee;
  if (takes_two)
    values.push_back(value_as(tree_.child(arguments, 1), op == "store" ? cell : "int"));
  if (op == "load") return emit_value(node, op, cell, values);
  if (op == "ptradd") return emit_value(node, op, values[0].type, values);
  emit(node, op, values);
  return no_value(node);
}

}  // namespace graph::bril::typescript
