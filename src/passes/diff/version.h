#pragma once

#include <functional>
#include <vector>

#include "passes/build_cfg.h"
#include "passes/diff/listing.h"

namespace graph {

/// One side of a comparison, with the hashes that help to tell its instructions apart.
struct Version {
  explicit Version(const Listing&);

  /// Whether a value has one definition, and that uses no other value. Such values often all look
  /// alike, as the `alloca`s of local variables do.
  [[nodiscard]] bool is_root(ValueId) const;

  [[nodiscard]] bool has_alike_roots() const;

  /// Whether an instruction is a jump that has no condition.
  [[nodiscard]] bool is_jump(InstructionId id) const {
    return listing.lines[id].values.empty() && !listing.lines[id].labels.empty();
  }

  /// Whether an instruction only connects blocks, as a phi or a jump does.
  [[nodiscard]] bool is_glue(InstructionId id) const {
    return is_jump(id) || listing.function.instructions[id].is_phi;
  }

  /// Whether a block has an instruction that is not glue.
  [[nodiscard]] bool has_code(BlockId block) const { return has_code_[block]; }

  /// Computes `deep_shapes` again, mixing in a hash for each root that tells it from the other
  /// roots.
  void distinguish_roots(const std::function<Hash(ValueId)>& name);

  const Listing& listing;
  Cfg cfg;
  IdVector<InstructionId, BlockId> block_of;
  std::vector<Hash> shapes;       // each instruction's hash, without its names
  std::vector<Hash> deep_shapes;  // each shape, mixed with those of its operands' definitions

 private:
  IdVector<BlockId, bool> has_code_;
};

}  // namespace graph
