#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "ast/builder.h"
#include "gimple/callees.h"
#include "gimple/mentions.h"
#include "gimple/printed_text.h"
#include "gimple/shadowing.h"

namespace graph::gimple {

/// Decides what each name in a statement means, and adds it to the AST as an operand. A dump
/// declares no globals, so they are collected on the way.
class OperandLowerer {
 public:
  OperandLowerer(const Dump&, Module&, FunctionBuilder&, const PrintedText&);

  void begin_function(const Body&);

  /// For the statement that was printed last. Returns whether it calls a function.
  bool add_operands(const Statement&);

  /// Adds a label of the function, where it is defined or its address is taken, as its block.
  void add_label(std::string_view label);

  /// Whether a result of this statement is a global's name.
  [[nodiscard]] bool is_global(const Statement&, std::string_view name) const;

  /// Whether the function's local of this name may hide a global. Needs Part::variables.
  [[nodiscard]] bool is_doubtful(std::string_view name) const { return suspects_.contains(name); }

  [[nodiscard]] TypeId type_of(std::string_view name);

  /// The block that a label in the function's code stands for.
  [[nodiscard]] std::optional<BlockNumber> block_labelled(std::string_view label) const;

  /// Adds the global variables to the module, in the order of their first mentions.
  void add_globals();

 private:
  void add_constant(std::string_view);
  void add_address(std::string_view expression);
  void add_name(const Statement&, const Mentioned&, bool is_result);
  void add_local(const Mentioned&, bool is_result);
  bool add_callee(const Statement&);
  void note_global(const Mention&, bool is_doubtful);

  Module& module_;
  FunctionBuilder& to_;
  const PrintedText& text_;
  Callees callees_;
  std::optional<Shadowing> shadowing_;
  NameSet function_names_;
  std::vector<Global> globals_;
  std::unordered_map<std::string_view, std::size_t> global_numbers_;

  // These are of the function at hand.
  const Body* body_ = nullptr;
  std::unordered_map<std::string_view, BlockNumber> labels_;
  NameSet suspects_;
};

}  // namespace graph::gimple
