#include "bril/edit/insert.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "bril/claims.h"
#include "bril/opcodes.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph::bril {
namespace {

using Names = std::unordered_set<std::string_view>;

struct Definitions {
  Names variables;
  Names labels;

  explicit Definitions(const std::vector<Item>& items) {
    for (const Item& item : items) {
      if (item.dest) variables.insert(item.dest.text);
      if (item.label) labels.insert(item.label.text);
    }
  }
};

/// The names that the code needs from the function around it.
struct Needs {
  std::vector<std::string_view> variables;  // that it reads before it writes them
  std::vector<std::string_view> labels;
  std::vector<std::string_view> scratch;  // that it writes first, and so should have to itself
};

Needs needs_of(const std::vector<Item>& code) {
  Needs needs;
  Names variables;
  Names labels = Definitions(code).labels;
  for (const Item& item : code) {
    for (const Word& arg : item.args)
      if (variables.insert(arg.text).second) needs.variables.push_back(arg.text);
    for (const Word& label : item.labels)
      if (labels.insert(label.text).second) needs.labels.push_back(label.text);
    if (item.dest && variables.insert(item.dest.text).second)
      needs.scratch.push_back(item.dest.text);
  }
  return needs;
}

void refuse_dead_code(const Insertion& insertion) {
  for (const std::string_view opcode : insertion.opcodes)
    if (insertion.side == Side::after && is_terminator(opcode))
      throw Failure(fmt::format(
          "code after '{0}' could never run, since '{0}' ends its block; use --before {0}",
          opcode));
  const std::vector<Item>& code = insertion.code;
  for (std::size_t i = 1; i < code.size(); ++i)
    if (is_terminator(code[i - 1].op.text) && !code[i].label)
      throw Failure(fmt::format("in --code, the '{}' after '{}' could never run", code[i].op.text,
                                code[i - 1].op.text));
}

void refuse_undefined_callees(const Program& program, const std::vector<Item>& code) {
  Names functions;
  for (const Function& function : program.functions) functions.insert(function.name.text);
  for (const Import& import : program.imports)
    for (const ImportedName& name : import.functions) functions.insert(name.local_name().text);
  for (const Item& item : code)
    for (const Word& callee : item.funcs)
      if (!functions.contains(callee.text))
        throw Failure(fmt::format("--code names {}, which the program does not define",
                                  quote_function(callee)));
}

void check_names(const Function& function, const Needs& needs, Diagnostics& diagnostics) {
  Definitions defined(function.items);
  for (const Field& parameter : function.parameters) defined.variables.insert(parameter.name.text);
  const std::string name = quote_function(function.name);
  const auto lack = [&](const std::string& what) {
    diagnostics.error("missing-name", function.name.span,
                      "{} has no {}, which --code uses; choose the functions that do with -f", name,
                      what);
  };
  for (const std::string_view variable : needs.variables)
    if (!defined.variables.contains(variable)) lack("variable " + quote(variable));
  for (const std::string_view label : needs.labels)
    if (!defined.labels.contains(label)) lack("label " + quote_label({label}));
  for (const std::string_view variable : needs.scratch)
    if (defined.variables.contains(variable))
      diagnostics.warning("overwritten-variable", function.name.span,
                          "{} has a variable {} of its own, which --code overwrites", name,
                          quote(variable));
}

/// A phi names the label that its predecessor starts with, which a label in the code would replace.
void check_phis(const Function& function, const std::vector<Item>& code, Diagnostics& diagnostics) {
  if (Definitions(code).labels.empty()) return;
  for (const Item& item : function.items) {
    if (item.op.text != "phi") continue;
    diagnostics.error(
        "wrong-place", item.span,
        "a label in --code could split a block that this 'phi' names; leave {} out with "
        "-f, or use 'set' and 'get'",
        quote_function(function.name));
    return;
  }
}

/// Compilers leave dead code behind, so among other matches such a place is only worth a warning.
void check_dead_places(const Program& program, const Edit& edit, Diagnostics& diagnostics) {
  std::vector<Span> dead;
  std::size_t places = 0;
  for (const FunctionEdit& part : edit) {
    const std::vector<Item>& items = program.functions[part.function].items;
    places += part.changes.size();
    for (const Change& change : part.changes)
      if (change.item > 0 && is_terminator(items[change.item - 1].op.text))
        dead.push_back(items[change.item].span);
  }
  for (const Span place : dead)
    diagnostics.add({dead.size() == places ? Severity::error : Severity::warning, "wrong-place",
                     place, "code here could never run, since it follows a terminator"});
}

/// Copies the code, with new names for the labels that it defines.
class Copier {
 public:
  Copier(const Function& function, const std::vector<Item>& code, StringPool& pool)
      : code_(code), pool_(pool) {
    for (const Item& item : function.items) {
      if (item.label) claims_[std::string(item.label.text)] = 1;
      for (const Word& label : item.labels) claims_[std::string(label.text)] = 1;
    }
  }

  std::vector<Item> copy() {
    std::vector<Item> copied = code_;
    std::unordered_map<std::string_view, std::string_view> renamed;
    for (Item& item : copied) {
      if (!item.label) continue;
      const std::string_view fresh = pool_.keep(claim(std::string(item.label.text), claims_));
      renamed.emplace(std::exchange(item.label.text, fresh), fresh);
    }
    for (Item& item : copied)
      for (Word& label : item.labels)
        if (const auto found = renamed.find(label.text); found != renamed.end())
          label.text = found->second;
    return copied;
  }

 private:
  const std::vector<Item>& code_;
  StringPool& pool_;
  Claims claims_;
};

}  // namespace

Edit plan_insertion(const Program& program, const Insertion& insertion, StringPool& pool,
                    Diagnostics& diagnostics) {
  refuse_dead_code(insertion);
  refuse_undefined_callees(program, insertion.code);
  const Needs needs = needs_of(insertion.code);
  const auto& opcodes = insertion.opcodes;
  Edit edit;
  for (const std::size_t number : insertion.functions) {
    const Function& function = program.functions[number];
    Copier copier(function, insertion.code, pool);
    FunctionEdit part{number};
    for (std::size_t index = 0; index < function.items.size(); ++index)
      if (const Word& op = function.items[index].op;
          op && std::find(opcodes.begin(), opcodes.end(), op.text) != opcodes.end())
        part.changes.push_back({index, insertion.side, copier.copy()});
    if (part.changes.empty()) continue;
    check_names(function, needs, diagnostics);
    check_phis(function, insertion.code, diagnostics);
    edit.push_back(std::move(part));
  }
  check_dead_places(program, edit, diagnostics);
  diagnostics.sort();
  return edit;
}

}  // namespace graph::bril
