// Functions, scopes and types.
#include "bril/typescript/compile.h"

#include "bril/spelling.h"
#include "bril/typescript/compiler.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph::bril::typescript {

void Compiler::compile_program() {
  const Node& root = tree_.nodes[tree_.root];
  const auto is_function = [&](NodeId id) { return tree_.nodes[id].kind == Kind::function; };
  // With all the room reserved, a function stays where it is.
  program_.functions.reserve(1 + static_cast<std::size_t>(std::count_if(
                                     root.children.begin(), root.children.end(), is_function)));
  program_.functions.push_back({{"main"}});
  for (const NodeId id : root.children)
    if (is_function(id)) declare_function(tree_.nodes[id]);

  Body main{program_.functions[0], Variables(program_.strings)};
  main_ = &main;
  main.variables.open_scope();
  compile_body(main, root);
  main_ = body_ = nullptr;
}

void Compiler::declare_function(const Node& node) {
  const std::string_view name = tree_.word(node);
  Function& function = program_.functions.emplace_back();
  function.name = {name == "main" ? "main.1" : name, node.word};  // @main is the top level
  function.span = node.span;
  for (const NodeId id : tree_.child(node, 0).children) {
    const Node& parameter = tree_.nodes[id];
    const Node* const type = tree_.optional(parameter, 0);
    if (type == nullptr)
      diagnostics_.error("missing-type", parameter.word,
                         "a parameter needs a type, as in '{}: bigint'", tree_.word(parameter));
    function.parameters.push_back(
        {{tree_.word(parameter), parameter.word},
         {type != nullptr ? type_of(*type) : unknown_type, parameter.span}});
  }
  const Node* const result = tree_.optional(node, 1);
  if (result != nullptr && tree_.word(tree_.child(*result, 0)) != "void") {
    function.type = {type_of(*result), result->span};
    check_returns(node, function);
  }

  if (const auto [first, is_new] = functions_.emplace(name, &function); !is_new)
    diagnostics_.error("repeated-function", node.word, "function {} is defined twice", quote(name))
        .add_note(first->second->name.span, "first defined here");
}

void Compiler::compile_function(const Node& node) {
  Body body{program_.functions[++functions_compiled_], Variables(program_.strings)};
  body_ = &body;
  counter_ = 0;
  body.variables.open_scope();
  hoist(tree_.child(node, 0));
  for (const Field& parameter : body.function.parameters) {
    const std::string_view name = parameter.name.text;
    if (!body.variables.bind(name, "var"))
      diagnostics_.error("repeated-value", parameter.name.span, "two parameters are called {}",
                         quote(name));
    body.variables.give_type(name, parameter.type.text);
    body.variables.find(name)->is_declared = true;
  }
  compile_body(body, tree_.child(node, 2));
  body_ = main_;
}

void Compiler::compile_body(Body& body, const Node& block) {
  body_ = &body;
  hoist(block);
  statements(block);
  check_reads();
  drop_needless_undefs();
  body.function.items.shrink_to_fit();
}

/// Bril knows a variable only by an instruction that assigns it, even where no path reads it.
void Compiler::check_reads() {
  std::unordered_set<std::string_view> assigned;
  for (const Field& parameter : body_->function.parameters) assigned.insert(parameter.name.text);
  for (const Item& item : body_->function.items)
    if (item.op.text != "undef") assigned.insert(item.dest.text);
  // Only an `id` reads a variable. Each one is reported once.
  for (const Item& item : body_->function.items)
    if (item.op.text == "id" && !item.args[0].text.empty() &&
        assigned.insert(item.args[0].text).second)
      diagnostics_.error("undefined-value", item.span, "{} is never given a value",
                         quote(slice(tree_.text, item.span)));
}

/// Binds each `var` for the whole function, and keeps names such as `v1` from the temporaries.
void Compiler::hoist(const Node& node) {
  if (node.kind == Kind::function) return;
  const std::string_view word = tree_.word(node);
  if (node.kind == Kind::variable && word[0] == 'v' && word.size() <= 10 &&
      is_number(word.substr(1))) {
    const auto number = static_cast<std::uint32_t>(*integer_value(word.substr(1)));
    if (fmt::format("v{}", number) == word) body_->temporaries.keep_out(number);
  }
  for (const NodeId child : node.children) {
    if (child == no_id<NodeId>) continue;
    if (node.kind == Kind::declarations && word == "var")
      body_->variables.bind(tree_.word(tree_.nodes[child]), word);
    hoist(tree_.nodes[child]);
  }
}

void Compiler::bind_all(const Node& declarations) {
  const std::string_view keyword = tree_.word(declarations);
  if (declarations.kind != Kind::declarations || keyword == "var") return;
  for (const NodeId id : declarations.children)
    if (const Node& variable = tree_.nodes[id];
        !body_->variables.bind(tree_.word(variable), keyword))
      diagnostics_.error("repeated-value", variable.word, "{} is declared twice in one scope",
                         quote(tree_.word(variable)));
}

std::string_view Compiler::type_of(const Node& type) {
  const std::string_view name = tree_.word(tree_.child(type, 0));
  const Node* const argument = tree_.optional(type, 1);
  if (name == "Pointer" && argument != nullptr) return pointer_to(type_of(*argument), type);
  if (name == "bigint") return "int";
  if (name == "number") return "float";
  if (name == "boolean") return "bool";
  diagnostics_.error("unsupported", type.span,
                     "Bril has no type for {}; use bigint, number, boolean or Pointer<T>",
                     quote(name));
  return unknown_type;
}

std::string_view Compiler::pointer_to(std::string_view pointee, const Node& node) {
  const std::string_view type = program_.strings.keep(fmt::format("ptr<{}>", pointee));
  return check_type_depth(type, node.span, diagnostics_) ? type : unknown_type;
}

std::string Compiler::spell_type(std::string_view type) {
  if (!pointee_of(type).empty()) return "Pointer<" + spell_type(pointee_of(type)) + ">";
  return type == "int" ? "bigint" : type == "float" ? "number" : type == "bool" ? "boolean" : "any";
}

void Compiler::expect_type(const Node& node, std::string_view found, std::string_view wanted) {
  if (are_compatible(found, wanted)) return;
  std::string_view advice;
  if (wanted == "int" && node.kind == Kind::number) advice = "; a bigint ends in n, as in 1n";
  if (wanted == "bool" && pointee_of(found).empty()) advice = "; compare it with something";
  diagnostics_.error("type-mismatch", node.span, "this is a {}, where a {} is needed{}",
                     spell_type(found), spell_type(wanted), advice);
}

/// A variable takes the first type that it is given, and must keep to it.
void Compiler::settle_type(std::string_view variable, const Node& source, std::string_view type) {
  if (const std::string_view settled = body_->variables.find(variable)->type; settled.empty())
    body_->variables.give_type(variable, type);
  else
    expect_type(source, type, settled);
}

Parsed compile(std::string_view text) {
  if (auto message = diagnose_binary(text)) return {{}, refusal(*message)};
  Parsed parsed;
  if (const std::optional<Tree> tree = parse_tree(text, parsed.diagnostics))
    Compiler(*tree, parsed).compile_program();
  parsed.program.form = Form::typescript;
  if (parsed.diagnostics.has_errors()) parsed.program = {};
  parsed.diagnostics.sort();
  return parsed;
}

}  // namespace graph::bril::typescript
