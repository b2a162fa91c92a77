#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "passes/resolve_labels.h"

namespace graph {

/// Wide enough that equal hashes are taken for equal things.
using Hash = std::uint64_t;

[[nodiscard]] constexpr Hash hash_with(Hash hash, std::uint64_t more) {
  hash = (hash ^ (hash >> 29) ^ more) * 0xBF58476D1CE4E5B9;
  return (hash ^ (hash >> 32)) + 0x9E3779B97F4A7C15;
}

enum class MentionId : std::uint32_t {};

/// A function with the names of its values and blocks taken out, so that it can be compared by
/// structure. Needs Part::operands.
struct Listing {
  Listing(const Module&, const Function&, Targets);

  struct Line {
    Hash shape;  // of its tokens, in which all values are alike, and all labels
    ValueId result;
    IdRange<MentionId> values;
    IdRange<MentionId> labels;
  };

  struct Value {
    Name name;
    std::uint32_t definitions = 0;
    InstructionId definition = no_id<InstructionId>;  // the last
  };

  [[nodiscard]] std::span<const BlockId> successors(BlockId block) const {
    return targets[function.blocks[block].successors];
  }

  /// A block's instructions, less those that only inform a debugger.
  [[nodiscard]] std::vector<InstructionId> code_of(BlockId) const;

  [[nodiscard]] Hash shape_of(BlockId) const;

  /// Equal for two functions that differ only in names, when their blocks are taken in these
  /// orders.
  [[nodiscard]] Hash fingerprint(std::span<const BlockId> order) const;

  const Module& module;
  const Function& function;
  Targets targets;
  Hash header = 0;
  IdVector<InstructionId, Line> lines;
  IdVector<SuccessorId, Hash> edges;  // their kinds and cases
  IdVector<ValueId, Value> values;    // the parameters are first
  IdVector<MentionId, ValueId> value_mentions;
  IdVector<MentionId, BlockId> label_mentions;  // `no_id` for an undefined label
};

}  // namespace graph
