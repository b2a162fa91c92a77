#include "bril/opcodes.h"
#include "bril/typescript/compiler.h"

namespace graph::bril::typescript {

std::string_view Compiler::temporary() {
  counter_ = body_->temporaries.take(counter_);
  return program_.strings.keep(fmt::format("v{}", counter_++));
}

std::string Compiler::suffix(std::string_view kind) {
  counter_ = body_->suffixes[kind].take(counter_);
  return fmt::format(".{}", counter_++);
}

std::string_view Compiler::label(std::string_view kind, const std::string& suffix) {
  return program_.strings.keep(std::string(kind) + suffix);
}

Item& Compiler::emit(const Node& node, std::string_view op, const std::vector<Result>& args) {
  Item& item = body_->function.items.emplace_back();
  item.span = node.span;
  item.op = {op, node.span};
  for (const Result& arg : args) item.args.push_back({arg.name, node.span});
  return item;
}

Compiler::Result Compiler::emit_value(const Node& node, std::string_view op, std::string_view type,
                                      const std::vector<Result>& args, std::string_view dest) {
  Item& item = emit(node, op, args);
  item.dest = {dest.empty() ? temporary() : dest, node.span};
  item.type = {type, node.span};
  return {item.dest.text, type};
}

Compiler::Result Compiler::emit_constant(const Node& node, std::string_view type, ValueKind kind,
                                         std::string text) {
  const Result result = emit_value(node, "const", type, {});
  body_->function.items.back().value = {kind, {program_.strings.keep(std::move(text)), node.span}};
  return result;
}

void Compiler::emit_label(const Node& node, std::string_view name) {
  body_->function.items.push_back({.span = node.span, .label = {name, node.span}});
}

void Compiler::emit_jump(const Node& node, std::string_view target) {
  emit(node, "jmp").labels = {{target, node.span}};
}

void Compiler::emit_branch(const Node& node, Result condition, std::string_view yes,
                           std::string_view no) {
  emit(node, "br", {condition}).labels = {{yes, node.span}, {no, node.span}};
}

bool Compiler::is_terminated() const { return is_terminator(body_->function.items.back().op.text); }

}  // namespace graph::bril::typescript
