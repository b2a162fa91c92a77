#pragma once

#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "bril/program.h"
#include "bril/typescript/names.h"
#include "bril/typescript/tree.h"

namespace graph::bril::typescript {

/// Types are Bril's. This one stands in after an error, and agrees with all others.
inline constexpr std::string_view unknown_type = "any";

/// Emits what ts2bril does, with its numbering: one counter, restarted at each function and never
/// restored, gives temporaries and labels their numbers. Unlike there, a number in use is skipped.
class Compiler {
 public:
  Compiler(const Tree& tree, Parsed& parsed)
      : tree_(tree), program_(parsed.program), diagnostics_(parsed.diagnostics) {}

  void compile_program();

 private:
  /// Where an expression's value is.
  struct Result {
    std::string_view name;
    std::string_view type;  // empty where there is no value
  };

  /// What the code around an expression wants of it.
  struct Wish {
    std::string_view type = {};      // settles the type of `mem.alloc(n)`
    std::string_view variable = {};  // that a call declares, and so writes directly
    bool is_discarded = false;
  };

  struct Loop {
    std::string_view next;
    std::string_view end;
    bool has_continue = false;
    bool has_break = false;
  };

  /// The ways in which control can leave a statement.
  struct Exits {
    bool falls_through = false;
    bool breaks = false;
    bool returns = false;
  };

  /// Whose view of the paths through a function is taken.
  enum class Rules : std::uint8_t { typescript, bril };

  /// The function that is being compiled.
  struct Body {
    Function& function;
    Variables variables;
    Numbers temporaries = {};
    std::unordered_map<std::string_view, Numbers> suffixes = {};  // by the kind of label
    std::vector<Loop> loops = {};
  };

  // compile.cpp
  void declare_function(const Node&);
  void compile_function(const Node&);
  void compile_body(Body&, const Node& block);
  void check_reads();
  void hoist(const Node&);
  void bind_all(const Node& declarations);
  std::string_view type_of(const Node& type);
  std::string_view pointer_to(std::string_view pointee, const Node&);
  [[nodiscard]] static std::string spell_type(std::string_view type);
  void expect_type(const Node&, std::string_view found, std::string_view wanted);
  void settle_type(std::string_view variable, const Node& source, std::string_view type);

  // emit.cpp
  std::string_view temporary();
  std::string suffix(std::string_view kind);
  std::string_view label(std::string_view kind, const std::string& suffix);
  Item& emit(const Node&, std::string_view op, const std::vector<Result>& args = {});
  Result emit_value(const Node&, std::string_view op, std::string_view type,
                    const std::vector<Result>& args, std::string_view dest = {});
  Result emit_constant(const Node&, std::string_view type, ValueKind, std::string text);
  void emit_label(const Node&, std::string_view name);
  void emit_jump(const Node&, std::string_view target);
  void emit_branch(const Node&, Result condition, std::string_view yes, std::string_view no);
  [[nodiscard]] bool is_terminated() const;
  void drop_needless_undefs();

  // returns.cpp
  [[nodiscard]] Exits exits_of(const Node& statement, Rules) const;
  [[nodiscard]] Exits exits_of_block(const Node&, Rules) const;
  [[nodiscard]] Exits exits_of_loop(const Node* condition, const Node& body, Rules) const;
  void check_returns(const Node&, const Function&);

  // statements.cpp
  [[nodiscard]] bool is_always_true(const Node* condition) const;
  void statement(const Node&);
  void statements(const Node& block);
  void nested_statement(const Node&);
  void declare(const Node& variable, std::string_view keyword);
  void if_statement(const Node&);
  void for_statement(const Node&);
  void while_statement(const Node&);
  Loop loop_body(const Node&, Loop);
  void leave_loop(const Node&);
  void return_statement(const Node&);

  // expressions.cpp
  Result expression(const Node&, const Wish&);
  Result value(const Node&, const Wish&);
  Result value(const Node& node) { return value(node, {}); }
  Result value_as(const Node&, std::string_view type);
  Result literal(const Node& at, const Node& number, bool is_negative);
  Binding* find_variable(const Node& name);
  Binding* find_target(const Node& operation);
  Result read(const Node& name);
  Result assign(const Node&);
  Result step(const Node&);
  Result negate(const Node&);
  Result operate(const Node&, std::string_view symbol, Result left, Result right);
  Result compare_booleans(const Node&, Result left, Result right);
  Result logical(const Node&);

  // calls.cpp
  Result call(const Node&, const Wish&);
  Result call_function(const Node&, const Function& callee, const Wish&);
  Result call_memory(const Node&, std::string_view op);
  Result allocate(const Node&, const Wish&);
  bool has_arguments(const Node& call, std::size_t count);
  Result no_value(const Node&);

  const Tree& tree_;
  Program& program_;
  Diagnostics& diagnostics_;
  std::unordered_map<std::string_view, Function*> functions_;
  std::unordered_set<const Function*> open_ended_;  // in Bril, a path runs off the end of each
  std::unordered_map<std::uint32_t, std::string_view>
      temporary_names_;  // All functions share them.
  Body* main_ = nullptr;
  Body* body_ = nullptr;
  std::size_t functions_compiled_ = 0;
  std::uint32_t counter_ = 0;
};

}  // namespace graph::bril::typescript
