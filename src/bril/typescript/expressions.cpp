#include <cmath>

#include "bril/spelling.h"
#include "bril/typescript/compiler.h"
#include "support/text.h"

namespace graph::bril::typescript {
namespace {

struct Operator {
  std::string_view symbol;
  std::string_view for_ints;
  std::string_view for_floats;
  bool compares;
};

constexpr std::array<Operator, 10> operators = {{
    {"+", "add", "fadd", false},
    {"-", "sub", "fsub", false},
    {"*", "mul", "fmul", false},
    {"/", "div", "fdiv", false},
    {"<", "lt", "flt", true},
    {"<=", "le", "fle", true},
    {">", "gt", "fgt", true},
    {">=", "ge", "fge", true},
    {"==", "eq", "feq", true},
    {"!=", "eq", "feq", true},
}};

}  // namespace

Compiler::Result Compiler::expression(const Node& node, const Wish& wish) {
  switch (node.kind) {
    case Kind::bigint:
    case Kind::number:
      return literal(node, node, false);
    case Kind::boolean:
      return emit_constant(node, "bool", ValueKind::boolean, std::string(tree_.word(node)));
    case Kind::name:
      return read(node);
    case Kind::call:
      return call(node, wish);
    case Kind::prefix:
    case Kind::postfix:
      return step(node);
    case Kind::not_:
      return emit_value(node, "not", "bool", {value_as(tree_.child(node, 0), "bool")});
    case Kind::negate:
      return negate(node);
    case Kind::logical:
      return logical(node);
    case Kind::assign:
      return assign(node);
    default: {
      const Result left = value(tree_.child(node, 0));
      return operate(node, tree_.word(node).substr(0, 2), left, value(tree_.child(node, 1)));
    }
  }
}

Compiler::Result Compiler::value(const Node& node, const Wish& wish) {
  const Result result = expression(node, wish);
  if (!result.type.empty()) return result;
  diagnostics_.error("type-mismatch", node.span, "this call gives no value");
  return {result.name, unknown_type};
}

Compiler::Result Compiler::value_as(const Node& node, std::string_view type) {
  const Result result = value(node, {type});
  expect_type(node, result.type, type);
  return result;
}

Compiler::Result Compiler::literal(const Node& at, const Node& number, bool is_negative) {
  std::string digits(tree_.word(number));
  std::erase_if(digits, [](char c) { return c == '_' || c == 'n'; });
  const std::optional<std::uint64_t> whole = whole_value(digits);
  if (number.kind == Kind::bigint) {
    const std::string text =
        (is_negative && whole != 0U ? "-" : "") + std::to_string(whole.value_or(0));
    if (!whole || !integer_value(text))
      diagnostics_.error("wrong-constant", at.span, "this does not fit in Bril's 64 bits");
    return emit_constant(at, "int", ValueKind::integer, text);
  }
  const double size = whole ? static_cast<double>(*whole) : real_value(digits);
  const double real = is_negative ? -size : size;
  if (std::isinf(real) || (!whole && digits.find_first_of("oObB") == 1))
    diagnostics_.error("wrong-constant", at.span, "this is too large for a number");
  // JavaScript, and so ts2bril, writes a whole number without a point.
  if (size == std::floor(size) && size < 1e21 && !(is_negative && size == 0))
    return emit_constant(at, "float", ValueKind::integer, fmt::format("{:.0f}", real));
  return emit_constant(at, "float", ValueKind::real, shortest_real(real));
}

Binding* Compiler::find_variable(const Node& name) {
  const std::string_view word = tree_.word(name);
  Binding* const binding = body_->variables.find(word);
  const auto reject = [&](std::string_view kind, std::string_view why) {
    diagnostics_.error(kind, name.span, "{} {}", quote(slice(tree_.text, name.span)), why);
  };
  if (tree_.optional(name, 0) != nullptr)
    reject("unsupported", "is a property, and Bril has no objects");
  else if (binding != nullptr && (binding->is_declared || binding->keyword == "var"))
    return binding;
  else if (binding != nullptr)
    reject("undefined-value", "is used before its declaration");
  else if (main_->variables.find(word) != nullptr)
    reject("unsupported",
           "belongs to the top level, and Bril has no globals; pass it as an argument");
  else
    reject("undefined-value", functions_.contains(word) ? "is a function, so it can only be called"
                                                        : "is not declared");
  return nullptr;
}

Binding* Compiler::find_target(const Node& operation) {
  const Node& target = tree_.child(operation, 0);
  if (target.kind != Kind::name) {
    diagnostics_.error("syntax", target.span, "{} needs a variable", quote(tree_.word(operation)));
    return nullptr;
  }
  Binding* const binding = find_variable(target);
  if (binding != nullptr && binding->keyword == "const")
    diagnostics_.error("constant-assigned", target.span, "{} is a constant; declare it with 'let'",
                       quote(tree_.word(target)));
  return binding;
}

Compiler::Result Compiler::read(const Node& name) {
  const Binding* const binding = find_variable(name);
  if (binding != nullptr && !binding->type.empty())
    return emit_value(name, "id", binding->type, {{binding->name, {}}});
  if (binding != nullptr)
    diagnostics_.error("missing-type", name.span, "{} has neither a type nor a value yet",
                       quote(tree_.word(name)));
  return {{}, unknown_type};
}

/// The result is the temporary, which unlike the variable no later assignment can change.
Compiler::Result Compiler::assign(const Node& node) {
  const Binding* const binding = find_target(node);
  const Node& target = tree_.child(node, 0);
  const Node& source = tree_.child(node, 1);
  if (binding == nullptr) return value(source);
  Result result;
  if (const std::string_view symbol = tree_.word(node); symbol == "=") {
    result = value(source, {binding->type});
  } else {
    const Result old = read(target);
    result = operate(node, symbol.substr(0, 1), old, value(source));
  }
  settle_type(tree_.word(target), source, result.type);
  emit_value(node, "id", binding->type, {result}, binding->name);
  return result;
}

Compiler::Result Compiler::step(const Node& node) {
  const Binding* const binding = find_target(node);
  if (binding == nullptr) return {{}, unknown_type};
  const Result old = read(tree_.child(node, 0));
  const Result one = emit_constant(node, old.type, ValueKind::integer, "1");
  const Result stepped = operate(node, tree_.word(node).substr(0, 1), old, one);
  emit_value(node, "id", old.type, {stepped}, binding->name);
  return node.kind == Kind::prefix ? stepped : old;
}

/// A product, because a difference from zero would lose the sign of a float's zero.
Compiler::Result Compiler::negate(const Node& node) {
  const Node& operand = tree_.child(node, 0);
  if (operand.kind == Kind::bigint || operand.kind == Kind::number)
    return literal(node, operand, true);
  const Result result = value(operand);
  return operate(node, "*", result, emit_constant(node, result.type, ValueKind::integer, "-1"));
}

Compiler::Result Compiler::operate(const Node& node, std::string_view symbol, Result left,
                                   Result right) {
  const Operator& found = *std::find_if(operators.begin(), operators.end(),
                                        [&](const Operator& o) { return o.symbol == symbol; });
  const std::string_view type = left.type;
  Result result = {{}, found.compares ? "bool" : unknown_type};
  if (type == unknown_type || right.type == unknown_type) return result;
  if (type != right.type)
    diagnostics_.error(
        "type-mismatch", node.word, "{} cannot mix a {} with a {}{}", quote(tree_.word(node)),
        spell_type(type), spell_type(right.type),
        type == "int" || right.type == "int" ? "; a bigint ends in n, as in 1n" : "");
  else if (type == "int" || type == "float")
    result = emit_value(node, type == "int" ? found.for_ints : found.for_floats,
                        found.compares ? "bool" : type, {left, right});
  else if (type == "bool" && found.for_ints == "eq")
    result = compare_booleans(node, left, right);
  else
    diagnostics_.error("type-mismatch", node.word, "{} does not apply to a {}",
                       quote(tree_.word(node)), spell_type(type));
  return symbol == "!=" ? emit_value(node, "not", "bool", {result}) : result;
}

/// Bril's `eq` takes only ints.
Compiler::Result Compiler::compare_booleans(const Node& node, Result left, Result right) {
  const Result both = emit_value(node, "and", "bool", {left, right});
  const Result either = emit_value(node, "or", "bool", {left, right});
  return emit_value(node, "or", "bool", {both, emit_value(node, "not", "bool", {either})});
}

/// The right operand runs only if the left does not decide.
Compiler::Result Compiler::logical(const Node& node) {
  const bool is_and = tree_.word(node) == "&&";
  const std::string number = suffix(tree_.word(node));
  const std::string_view right = label(is_and ? "and.right" : "or.right", number);
  const std::string_view end = label(is_and ? "and.end" : "or.end", number);
  const Result result = emit_value(node, "id", "bool", {value_as(tree_.child(node, 0), "bool")});
  emit_branch(node, result, is_and ? right : end, is_and ? end : right);
  emit_label(node, right);
  emit_value(node, "id", "bool", {value_as(tree_.child(node, 1), "bool")}, result.name);
  emit_label(node, end);
  return result;
}

}  // namespace graph::bril::typescript
