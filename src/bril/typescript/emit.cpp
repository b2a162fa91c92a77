#include "bril/opcodes.h"
#include "bril/typescript/compiler.h"

namespace graph::bril::typescript {
namespace {

/// Whether a path from an item reads its destination before anything writes it again. In code made
/// from statements, a jump back adds no such path. Each item costs a step, and with no steps left
/// the answer is yes.
bool may_be_read_later(std::span<const Item> items, std::size_t& steps_left) {
  const std::string_view name = items[0].dest.text;
  std::unordered_set<std::string_view> awaited;  // the labels that such paths have jumped to
  bool is_on_path = true;
  for (const Item& item : items.subspan(1)) {
    if (steps_left == 0) return true;
    --steps_left;
    if (item.label && awaited.erase(item.label.text) > 0) is_on_path = true;
    if (!is_on_path && awaited.empty()) break;
    if (!is_on_path) continue;
    if (item.op.text == "id" && item.args[0].text == name) return true;
    for (const Word& label : item.labels) awaited.insert(label.text);
    is_on_path = item.dest.text != name && !is_terminator(item.op.text);
  }
  return false;
}

}  // namespace

/// Without its `undef`, a `let` with no value could show an earlier iteration's, or a namesake's.
/// But that opcode is outside Bril's core, so it stays only where it can matter.
void Compiler::drop_needless_undefs() {
  std::vector<Item>& items = body_->function.items;
  // Each search may run to the end, so thousands of them would take quadratic time.
  std::size_t steps_left = 1'000'000 + 10 * items.size();
  for (auto item = items.begin(); item != items.end(); ++item)
    if (item->op.text == "undef" && !may_be_read_later({item, items.end()}, steps_left))
      item->is_broken = true;
  std::erase_if(items, [](const Item& item) { return item.is_broken; });
}

std::string_view Compiler::temporary() {
  counter_ = body_->temporaries.take(counter_);
  std::string_view& name = temporary_names_[counter_];
  if (name.empty()) name = program_.strings.keep(fmt::format("v{}", counter_));
  ++counter_;
  return name;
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
  item.args.reserve(args.size());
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
