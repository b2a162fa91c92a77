#pragma once

#include <string>
#include <vector>

#include "passes/dataflow/dependences.h"
#include "support/nearest.h"

namespace graph {

/// What a slice starts from: the values or the global that a user has named, with or without a
/// sigil. A variable of GIMPLE stands for all its versions, and a local hides a global of the same
/// name.
class Criterion {
 public:
  Criterion(std::string spelling, const Module&, const Symbols&);

  [[nodiscard]] bool is_in(const Function&) const;
  [[nodiscard]] std::vector<dataflow::VertexId> vertices_in(const dataflow::ValueFlow&,
                                                            Direction) const;

  /// Has `nearest` consider the names of a function's values.
  static void suggest(const Module&, const Function&, Nearest& nearest);

 private:
  [[nodiscard]] bool means(Name, Scope) const;
  [[nodiscard]] std::vector<ValueId> values_in(const Function&) const;

  std::string spelling_;
  const Module& module_;
  const Symbols& symbols_;
  GlobalId global_ = no_id<GlobalId>;
};

}  // namespace graph
