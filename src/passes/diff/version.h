#pragma once

#include <vector>

#include "passes/build_cfg.h"
#include "passes/diff/listing.h"

namespace graph {

/// One side of a comparison, with what helps to tell its parts apart.
struct Version {
  explicit Version(const Listing&);

  const Listing& listing;
  Cfg cfg;
  IdVector<InstructionId, BlockId> block_of;
  std::vector<Hash> shapes;    // of each instruction
  std::vector<Hash> lineages;  // each shape, with those of the instructions that it draws on
};

}  // namespace graph
