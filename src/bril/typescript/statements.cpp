#include "bril/typescript/compiler.h"
#include "support/text.h"

namespace graph::bril::typescript {

/// A loop with such a condition has no test, so that the graph has no way out that the program
/// lacks.
bool Compiler::is_always_true(const Node* condition) const {
  return condition == nullptr ||
         (condition->kind == Kind::boolean && tree_.word(*condition) == "true");
}

void Compiler::statements(const Node& block) {
  for (const NodeId id : block.children) bind_all(tree_.nodes[id]);
  for (const NodeId id : block.children) {
    const Node& node = tree_.nodes[id];
    if (node.kind == Kind::function && &block == &tree_.nodes[tree_.root])
      compile_function(node);
    else
      statement(node);
  }
}

void Compiler::statement(const Node& node) {
  switch (node.kind) {
    case Kind::block:
      body_->variables.open_scope();
      statements(node);
      return body_->variables.close_scope();
    case Kind::declarations:
      for (const NodeId id : node.children) declare(tree_.nodes[id], tree_.word(node));
      return;
    case Kind::function:
      diagnostics_.error("unsupported", node.word, "a function must be declared at the top level");
      return;
    case Kind::if_:
      return if_statement(node);
    case Kind::for_:
      return for_statement(node);
    case Kind::while_:
      return while_statement(node);
    case Kind::break_:
    case Kind::continue_:
      return leave_loop(node);
    case Kind::return_:
      return return_statement(node);
    default:
      expression(node, {.is_discarded = true});
  }
}

/// The body of an `if` or a loop, which may be a declaration with no block around it.
void Compiler::nested_statement(const Node& node) {
  if (node.kind != Kind::declarations || tree_.word(node) == "var") return statement(node);
  diagnostics_.error("syntax", node.word, "{} needs a block around it here",
                     quote(tree_.word(node)));
}

void Compiler::declare(const Node& variable, std::string_view keyword) {
  const std::string_view name = tree_.word(variable);
  Binding& binding = *body_->variables.find(name);
  if (keyword == "var" && binding.keyword != "var" && binding.scope > 1)
    diagnostics_.error("repeated-value", variable.word, "this 'var' clashes with a {} of its name",
                       quote(binding.keyword));
  if (const Node* const annotation = tree_.optional(variable, 0))
    settle_type(name, *annotation, type_of(*annotation));
  if (const Node* const initial = tree_.optional(variable, 1)) {
    const Result result = value(*initial, {binding.type, name});
    settle_type(name, *initial, result.type);
    emit_value(variable, "id", binding.type, {result}, binding.name);
  } else if (keyword == "const") {
    diagnostics_.error("syntax", variable.word, "a constant needs a value");
  } else if (keyword == "let" && !binding.type.empty()) {
    emit_value(variable, "undef", binding.type, {}, binding.name);
  }
  binding.is_declared = true;
}

void Compiler::if_statement(const Node& node) {
  const std::string number = suffix("if");
  const std::string_view then = label("then", number);
  const std::string_view otherwise = label("else", number);
  const std::string_view end = label("endif", number);
  emit_branch(node, value_as(tree_.child(node, 0), "bool"), then, otherwise);
  emit_label(node, then);
  nested_statement(tree_.child(node, 1));
  const bool joins = !is_terminated();
  if (joins) emit_jump(node, end);
  emit_label(node, otherwise);
  if (const Node* const alternative = tree_.optional(node, 2)) nested_statement(*alternative);
  if (joins) emit_label(node, end);
}

Compiler::Loop Compiler::loop_body(const Node& node, Loop loop) {
  body_->loops.push_back(loop);
  nested_statement(node);
  loop = body_->loops.back();
  body_->loops.pop_back();
  return loop;
}

void Compiler::for_statement(const Node& node) {
  const std::string number = suffix("for");
  const std::string_view test = label("for.cond", number);
  const std::string_view body = label("for.body", number);
  Loop loop{label("for.step", number), label("for.end", number)};
  body_->variables.open_scope();
  if (const Node* const start = tree_.optional(node, 0)) {
    bind_all(*start);
    statement(*start);
  }
  emit_label(node, test);
  if (const Node* const condition = tree_.optional(node, 1); !is_always_true(condition))
    emit_branch(node, value_as(*condition, "bool"), body, loop.end);
  emit_label(node, body);
  loop = loop_body(tree_.child(node, 3), loop);
  if (loop.has_continue) emit_label(node, loop.next);
  if (const Node* const update = tree_.optional(node, 2)) statement(*update);
  emit_jump(node, test);
  emit_label(node, loop.end);
  body_->variables.close_scope();
}

void Compiler::while_statement(const Node& node) {
  const std::string number = suffix("while");
  const Node& condition = tree_.child(node, 0);
  const bool is_endless = is_always_true(&condition);
  const std::string_view body = label("while.body", number);
  Loop loop{is_endless ? body : label("while.cond", number), label("while.end", number)};
  if (!is_endless) {
    emit_label(node, loop.next);
    emit_branch(node, value_as(condition, "bool"), body, loop.end);
  }
  emit_label(node, body);
  loop = loop_body(tree_.child(node, 1), loop);
  if (!is_terminated()) emit_jump(node, loop.next);
  if (!is_endless || loop.has_break) emit_label(node, loop.end);
}

void Compiler::leave_loop(const Node& node) {
  if (body_->loops.empty()) {
    diagnostics_.error("syntax", node.span, "{} is in no loop",
                       quote(slice(tree_.text, node.span)));
    return;
  }
  Loop& loop = body_->loops.back();
  const bool breaks = node.kind == Kind::break_;
  (breaks ? loop.has_break : loop.has_continue) = true;
  emit_jump(node, breaks ? loop.end : loop.next);
}

void Compiler::return_statement(const Node& node) {
  const Word& type = body_->function.type;
  const Node* const returned = tree_.optional(node, 0);
  if (returned != nullptr && type) {
    emit(node, "ret", {value_as(*returned, type.text)});
    return;
  }
  if (type)
    diagnostics_.error("return-type", node.span, "this function must return a {}",
                       spell_type(type.text));
  else if (returned != nullptr && body_ == main_)
    diagnostics_.error("return-type", node.span, "only a function can return a value");
  else if (returned != nullptr)
    if (const Result result = expression(*returned, {});
        !result.type.empty() && result.type != unknown_type)
      diagnostics_.error("return-type", node.span,
                         "to return a value, the function needs ': {}' after its parameters",
                         spell_type(result.type));
  emit(node, "ret");
}

}  // namespace graph::bril::typescript
