#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "passes/diff/shape.h"
#include "passes/resolve_labels.h"

namespace graph {

enum class MentionId : std::uint32_t {};
enum class ReferenceId : std::uint32_t {};
enum class EntryId : std::uint32_t {};

class LineCache;
class ModuleListing;

/// A function with the names of its values and blocks taken out, so that it can be compared by
/// structure. Needs Part::operands.
struct Listing {
  /// For a function that is compared on its own, so that all else counts by its name.
  Listing(const Module&, const Function&, Targets, LineCache&);

  /// For a function of a module. The shapes lack their references until `resolve` adds them.
  Listing(const ModuleListing&, const Function&, Targets, LineCache&);

  /// An instruction, a header, or one entry of a phi or a switch.
  struct Line {
    Hash shape = 0;  // of its tokens, in which all values are alike, and all labels
    ValueId result = no_id<ValueId>;
    IdRange<MentionId> values = {};
    IdRange<MentionId> labels = {};
    IdRange<ReferenceId> references = {};
    IdRange<EntryId> entries = {};  // whose mentions lie within the line's
  };

  struct Value {
    Name name;
    std::uint32_t definitions = 0;
    InstructionId definition = no_id<InstructionId>;  // the last
  };

  [[nodiscard]] std::span<const BlockId> successors(BlockId block) const {
    return targets[function.blocks[block].successors];
  }

  [[nodiscard]] std::string name_of(BlockId id) const {
    return function.blocks[id].label.name.str();
  }

  /// A label that is not defined keeps the name that the edge gives it.
  [[nodiscard]] std::string name_of_target(SuccessorId id) const {
    return targets[id] == no_id<BlockId> ? function.successors[id].target.name.str()
                                         : name_of(targets[id]);
  }

  /// A block's instructions, less those that only inform a debugger.
  [[nodiscard]] std::vector<InstructionId> code_of(BlockId) const;

  /// Calls `use` with each of those, and needs no list for it.
  void for_code_of(BlockId block, auto use) const {
    for (const InstructionId id : function.blocks[block].instructions)
      if (!function.instructions[id].is_debug_note) use(id);
  }

  [[nodiscard]] Hash shape_of(BlockId) const;

  /// Equal for two functions that differ only in names, when their blocks are taken in these
  /// orders.
  [[nodiscard]] Hash fingerprint(std::span<const BlockId> order) const;

  /// A line's shape, with its values and labels told apart by the two functions. The order of
  /// its entries does not count.
  [[nodiscard]] Hash key_of(const Line& line, auto value_key, auto label_key) const {
    const auto with_mentions = [&](const Line& part) {
      Hash key = part.shape;
      for (const ValueId value : value_mentions[part.values])
        key = hash_with(key, value_key(value));
      for (const BlockId label : label_mentions[part.labels])
        key = hash_with(key, label_key(label));
      return key;
    };
    if (line.entries.empty()) return with_mentions(line);
    Hash key =
        line.result == no_id<ValueId> ? line.shape : hash_with(line.shape, value_key(line.result));
    for (const Line& entry : entries[line.entries]) key += with_mentions(entry);
    return key;
  }

  /// Adds to each shape what its references stand for.
  void resolve(const IdVector<EntityId, Hash>& identities);

  const Module& module;
  const Function& function;
  const ModuleListing* surroundings = nullptr;
  Targets targets;

  /// The blocks in depth-first order. Only for unreachable blocks does this depend on their order
  /// in the source.
  std::vector<BlockId> search_order;

  Hash header = 0;
  IdRange<ReferenceId> header_references;
  std::vector<Hash> declarations;  // the shapes of the function's
  IdVector<InstructionId, Line> lines;
  IdVector<EntryId, Line> entries;
  IdVector<SuccessorId, Hash> edges;  // their kinds and cases
  IdVector<ValueId, Value> values;    // the parameters are first
  IdVector<MentionId, ValueId> value_mentions;
  IdVector<MentionId, BlockId> label_mentions;  // `no_id` for an undefined label
  IdVector<ReferenceId, Reference> references;
};

}  // namespace graph
