#pragma once

#include <span>
#include <string>

#include "llvm/verify/debug_records.h"

namespace graph::llvm {

/// The names that a function can see. In LLVM its values and its labels share one namespace.
class LocalNames {
 public:
  LocalNames(const Function&, const NameTable<GlobalId>& globals);

  /// The one parameter or result that an operand names; else `no_id`.
  [[nodiscard]] DefinitionId definition_of(OperandId id) const {
    const ValueId value = function_.def_use->used_value[id];
    return value == no_id<ValueId> ? no_id<DefinitionId> : sole_definitions_[value];
  }

  [[nodiscard]] DefinitionId definition_of(Name name) const {
    const ValueId value = values_.find(name);
    return value == no_id<ValueId> ? no_id<DefinitionId> : sole_definitions_[value];
  }

  /// The global that an operand names; else `no_id`.
  [[nodiscard]] GlobalId global_of(OperandId id) const { return named_globals_[id]; }

  [[nodiscard]] BlockId block_named(Name name) const { return labels_.find(name); }
  [[nodiscard]] bool is_value(Name name) const { return values_.find(name) != no_id<ValueId>; }
  [[nodiscard]] bool is_local(Name name) const {
    return is_value(name) || block_named(name) != no_id<BlockId>;
  }
  [[nodiscard]] bool is_global(Name name) const { return globals_.find(name) != no_id<GlobalId>; }

  /// "; did you mean ...?" for an undefined name, or nothing.
  [[nodiscard]] std::string suggestion(Name missing, Scope wanted) const;

 private:
  const Function& function_;
  const NameTable<GlobalId>& globals_;
  NameTable<BlockId> labels_;
  NameTable<ValueId> values_;  // those that are defined
  IdVector<ValueId, DefinitionId> sole_definitions_;
  IdVector<OperandId, GlobalId> named_globals_;
  mutable std::size_t suggestions_ = 0;
};

/// Reports local names that are undefined or defined twice, and labels that are used as values.
/// Returns the other uses of undefined names, which are globals.
[[nodiscard]] std::vector<Operand> check_names(const Context&, const Function&, const LocalNames&,
                                               std::span<const RecordedValue>);

}  // namespace graph::llvm
