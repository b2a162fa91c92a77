#pragma once

#include <string>
#include <unordered_set>

#include "ast/name_table.h"
#include "llvm/syntax/draft.h"

namespace graph::llvm {

enum class DefinitionId : std::uint32_t {};

/// A parameter, a result or a label: in LLVM the three share a namespace.
struct Definition {
  enum class Kind : std::uint8_t { parameter, result, label };
  Kind kind;
  Mention mention;
  Type type = unknown_type;
  BlockId block = {};
  InstructionId instruction = {};
  bool is_repeated = false;  // so nobody knows which definition a use means
};

/// Binds a function's local names to their definitions.
class Values {
 public:
  /// Reports names that are undefined or defined twice, and labels used as values.
  Values(const Function&, const Typing&, const NameTable<GlobalId>& globals, Diagnostics&);

  /// The one parameter or result that an operand names; else null.
  [[nodiscard]] const Definition* definition_of(OperandId id) const {
    return bindings_[id] == no_id<DefinitionId> ? nullptr : &definitions_[bindings_[id]];
  }

  [[nodiscard]] bool is_local(Name name) const { return names_.find(name) != no_id<DefinitionId>; }
  [[nodiscard]] bool is_global(Name name) const { return globals_.find(name) != no_id<GlobalId>; }

  /// `no_id` if no block has the name.
  [[nodiscard]] BlockId block_named(Name name) const { return labels_.find(name); }

  /// "; did you mean ...?" for an undefined name, or nothing.
  [[nodiscard]] std::string suggestion(Name missing, bool wants_label) const;

 private:
  void define(Definition, Diagnostics&);
  void check_sigil(const Mention& global, Diagnostics&) const;
  DefinitionId bind(const Mention& use, bool may_be_label, Diagnostics&);

  const NameTable<GlobalId>& globals_;
  IdVector<DefinitionId, Definition> definitions_;
  NameTable<DefinitionId> names_;
  NameTable<BlockId> labels_;
  IdVector<OperandId, DefinitionId> bindings_;
  std::unordered_set<Name> reported_;
  mutable std::size_t suggestions_ = 0;
};

/// All that the rules about one function look at.
struct Subject {
  const Module& module;
  const Function& function;
  const Typing& typing;
  const Values& values;
};

}  // namespace graph::llvm
