#pragma once

#include <functional>
#include <vector>

#include "passes/build_cfg.h"
#include "passes/diff/listing.h"

namespace graph {

/// One side of a comparison, with what helps to tell its parts apart.
struct Version {
  explicit Version(const Listing&);

  /// Whether one instruction, which draws on no value, defines it. Such values, as the slots of
  /// variables are, often look all alike.
  [[nodiscard]] bool is_root(ValueId) const;

  /// Works out the lineages again, with a hash for each root that tells it from the others.
  void name_roots(const std::function<Hash(ValueId)>& name);

  const Listing& listing;
  Cfg cfg;
  IdVector<InstructionId, BlockId> block_of;
  std::vector<Hash> shapes;    // of each instruction
  std::vector<Hash> lineages;  // each shape, with those of the instructions that it draws on
};

}  // namespace graph
