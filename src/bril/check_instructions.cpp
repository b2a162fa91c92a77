#include <unordered_set>

#include "bril/check.h"
#include "bril/opcodes.h"
#include "bril/spelling.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph::bril {
namespace {

/// What `T` has turned out to be in one instruction's signature.
class TypeVariable {
 public:
  bool admits(std::string_view pattern, std::string_view type) {
    if (pattern == "ptr<T>" && type != "any") {
      type = pointee_of(type);
      if (type.empty()) return false;
    } else if (pattern != "T") {
      return are_compatible(pattern, type);
    }
    if (value_.empty()) value_ = type;
    return are_compatible(value_, type);
  }

  [[nodiscard]] std::string describe(std::string_view pattern) const {
    if (pattern == "ptr<T>")
      return value_.empty() ? "a pointer" : quote(fmt::format("ptr<{}>", value_));
    return quote(pattern == "T" ? value_ : pattern);
  }

 private:
  std::string_view value_;
};

bool suits(const Literal& value, std::string_view type) {
  switch (value.kind) {
    case ValueKind::integer:
      return type == "int" || type == "float";
    case ValueKind::real:  // a tool in Python may well write 2.0 for 2
      return type == "float" || (type == "int" && value.word.text.ends_with(".0"));
    case ValueKind::boolean:
      return type == "bool";
    default:
      return type == "char";
  }
}

/// All of them, but first those that take as many arguments, to win ties.
std::vector<std::string_view> likely_opcodes(const Item& item) {
  std::vector<std::string_view> names;
  for (const bool fits : {true, false})
    for (const Signature& signature : signatures)
      if ((signature.arity() == item.args.size()) == fits) names.push_back(signature.name);
  return names;
}

class Checker {
 public:
  Checker(const Unit& unit, const Function& function, Diagnostics& diagnostics)
      : unit_(unit), function_(function), diagnostics_(diagnostics) {}

  void run() {
    for (const Field& parameter : function_.parameters) declare(parameter.name, parameter.type);
    for (const Item& item : function_.items) {
      if (item.dest) declare(item.dest, item.type);
      if (item.label) labels_.insert(item.label.text);
    }
    for (const Item& item : function_.items)
      if (item.op && !item.is_broken) check(item);
  }

 private:
  void declare(const Word& name, const Word& type) {
    const auto [entry, is_new] = types_.emplace(name.text, type);
    if (is_new) variables_.push_back(name.text);
    Word& first = entry->second;
    if (!first) first = type;
    if (type && type.text != first.text)
      diagnostics_
          .error("type-conflict", type.span, "{} cannot be {} here and {} elsewhere",
                 quote(name.text), quote(type.text), quote(first.text))
          .add_note(first.span, "it has that type here");
  }

  template <class Names, class NameOf>
  std::string suggestion(std::string_view word, std::string_view sigil, const Names& names,
                         NameOf name_of) {
    if (diagnostics_.all().size() > most_suggestions(names.size())) return "";
    Nearest nearest(word);
    for (const auto& name : names) nearest.consider(name_of(name));
    return did_you_mean(nearest.best().empty() ? "" : std::string(sigil) + nearest.best());
  }

  void check(const Item& item) {
    const Signature* const signature = find_signature(item.op.text);
    if (signature == nullptr) {
      diagnostics_.error("unknown-opcode", item.op.span, "unknown opcode {}{}", quote(item.op.text),
                         suggestion(item.op.text, "", likely_opcodes(item), std::identity()));
      return;
    }
    const Opcode opcode = signature->opcode;
    if (signature->labels == 0 && opcode != Opcode::phi && !item.labels.empty())
      diagnostics_.error("label-count", item.labels[0].span, "'{}' takes no label", item.op.text);
    if (opcode != Opcode::call && !item.funcs.empty())
      diagnostics_.error("operand-count", item.funcs[0].span, "'{}' takes no function",
                         item.op.text);
    if (opcode == Opcode::get && item.dest) check_get(item.dest);
    if (opcode == Opcode::constant) return check_constant(item);
    if (opcode == Opcode::call) return check_call(item);
    if (opcode == Opcode::ret) return check_return(item);
    if (opcode == Opcode::phi) return check_phi(item);
    if (opcode == Opcode::print)
      return check_types(item, "'print'", "",
                         std::vector<std::string_view>(item.args.size(), "any"));
    if (item.labels.size() < signature->labels) return;  // as lowering has said
    check_types(item, quote(item.op.text), signature->result,
                std::span(signature->args).first(signature->arity()));
  }

  void check_types(const Item& item, const std::string& what, std::string_view result,
                   std::span<const std::string_view> args) {
    check_types(item, what, result, args.size(), [&](std::size_t i) { return args[i]; });
  }

  /// `wanted` gives the type of each of the `count` arguments that the item should have.
  template <class Wanted>
  void check_types(const Item& item, const std::string& what, std::string_view result,
                   std::size_t count, Wanted wanted) {
    TypeVariable variable;
    check_result(item, what, result, variable);
    if (item.args.size() != count) {
      diagnostics_.error("operand-count", item.span, "{} takes {}, not {}{}", what,
                         counted(count, "argument"), item.args.size(), semicolon_hint(item));
      return;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const Word type = type_of(item, item.args[i]);
      if (type && !variable.admits(wanted(i), type.text))
        diagnostics_.error("type-mismatch", item.args[i].span, "{} needs {} here, but {} is {}",
                           what, variable.describe(wanted(i)), quote(item.args[i].text),
                           quote(type.text));
    }
  }

  void check_result(const Item& item, const std::string& what, std::string_view result,
                    TypeVariable& variable) {
    if (result.empty()) {
      if (item.dest || item.type)
        diagnostics_.error("wrong-result", item.span, "{} gives no value to assign", what);
    } else if (!item.dest) {
      diagnostics_.error("wrong-result", item.span,
                         "{} gives a value, so it needs a destination, as in 'x: TYPE = {} ...'",
                         what, item.op.text);
    } else if (!item.type) {
      diagnostics_.error("wrong-result", item.dest.span, "{} needs a type", quote(item.dest.text));
    } else if (!variable.admits(result, item.type.text)) {
      diagnostics_.error("type-mismatch", item.type.span, "{} gives {}, not {}", what,
                         variable.describe(result), quote(item.type.text));
    }
  }

  /// Two instructions with no ';' between them parse as one.
  [[nodiscard]] std::string semicolon_hint(const Item& item) const {
    for (const Word& arg : item.args)
      if (!types_.contains(arg.text) && find_signature(arg.text) != nullptr)
        return fmt::format("; is a ';' missing before '{}'?", arg.text);
    return "";
  }

  Word type_of(const Item& item, const Word& variable) {
    if (const auto found = types_.find(variable.text); found != types_.end()) return found->second;
    // Bril's own conversion to SSA wrote this name where a variable has no value yet.
    if (item.op.text == "phi" && variable.text == "__undefined") return {};
    if (!reported_.insert(variable.text).second) return {};
    const std::string hint = find_signature(variable.text) != nullptr ? semicolon_hint(item) : "";
    diagnostics_.error(
        "undefined-value", variable.span, "{} {}{}",
        item.is_shadow(variable) ? "no 'get' reads" : "undefined variable", quote(variable.text),
        hint.empty() ? suggestion(variable.text, "", variables_, std::identity()) : hint);
    return {};
  }

  void check_constant(const Item& item) {
    const Literal& value = item.value;
    if (!value.word) {
      diagnostics_.error("wrong-constant", item.span,
                         "'const' needs a literal, such as 1, 0.5, true or 'a'{}",
                         item.args.empty() ? "" : "; to copy a variable, use 'id'");
      return;
    }
    check_types(item, "'const'", "T", {});
    const auto reject = [&](const std::string& why) {
      diagnostics_.error("wrong-constant", value.word.span, "{} {}", quote(value.word.text), why);
    };
    if (item.type && !contains("int float bool char any", item.type.text))
      diagnostics_.error("wrong-constant", item.type.span,
                         "a constant is an int, a float, a bool or a char, not {}",
                         quote(item.type.text));
    else if (item.type && item.type.text != "any" && !suits(value, item.type.text))
      reject("is not a constant of type " + quote(item.type.text));
    else if (value.kind == ValueKind::string && !is_one_character(value.word.text))
      reject("is not one character");
    else if (value.kind == ValueKind::integer && item.type.text != "float" &&
             !integer_value(value.word.text))
      reject("does not fit in 64 bits");
  }

  void check_call(const Item& item) {
    if (item.funcs.size() != 1) {
      diagnostics_.error("operand-count", item.span, "'call' takes 1 function, not {}{}",
                         item.funcs.size(),
                         item.funcs.empty() ? "; a function's name starts with '@'" : "");
      return;
    }
    const Word& name = item.funcs[0];
    const std::string what = quote_function(name);
    const auto found = unit_.callees.find(name.text);
    if (found == unit_.callees.end())
      diagnostics_.error("undefined-global", name.span, "undefined function {}{}", what,
                         suggestion(name.text, "@", unit_.program.functions,
                                    [](const Function& f) { return f.name.text; }));
    const Function* const callee = found == unit_.callees.end() ? nullptr : found->second.function;
    if (callee == nullptr || callee->has_broken_header) {
      for (const Word& arg : item.args) type_of(item, arg);
      return;
    }
    check_types(item, what, callee->type.text, callee->parameters.size(),
                [&](std::size_t i) { return callee->parameters[i].type.text; });
  }

  void check_return(const Item& item) {
    const Word& type = function_.type;
    if (item.args.size() > 1 || item.args.empty() != static_cast<bool>(type))
      return check_types(item, "'ret'", "", std::span(&type.text, type ? 1 : 0));
    diagnostics_.error("return-type", item.span, "{} {}, so 'ret' {}",
                       quote_function(function_.name),
                       type ? "returns " + quote(type.text) : "has no return type",
                       type ? "needs a value" : "takes no value");
  }

  void check_get(const Word& variable) {
    const auto [first, is_new] = gets_.emplace(variable.text, variable.span);
    if (!is_new)
      diagnostics_
          .error("repeated-value", variable.span, "a function may have only one 'get' for {}",
                 quote(variable.text))
          .add_note(first->second, "the first is here");
  }

  void check_phi(const Item& item) {
    check_types(item, "'phi' with " + counted(item.labels.size(), "label"), "T",
                std::vector<std::string_view>(item.labels.size(), "T"));
    for (const Word& label : item.labels)
      if (!labels_.contains(label.text))
        diagnostics_.error("undefined-label", label.span, "undefined label {}", quote_label(label));
  }

  const Unit& unit_;
  const Function& function_;
  Diagnostics& diagnostics_;
  std::unordered_map<std::string_view, Word> types_;
  std::vector<std::string_view> variables_;  // in source order
  std::unordered_map<std::string_view, Span> gets_;
  std::unordered_set<std::string_view> labels_;
  std::unordered_set<std::string_view> reported_;
};

}  // namespace

void check_instructions(const Unit& unit, const Function& function, Diagnostics& diagnostics) {
  Checker(unit, function, diagnostics).run();
}

}  // namespace graph::bril
