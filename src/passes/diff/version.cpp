#include "passes/diff/version.h"

#include <unordered_set>

namespace graph {
namespace {

std::vector<Hash> with_operands(const Listing& listing, const std::vector<Hash>& hashes) {
  std::vector<Hash> deeper = hashes;
  for (const InstructionId id : listing.lines.ids()) {
    for (const ValueId operand : listing.value_mentions[listing.lines[id].values]) {
      const Listing::Value& value = listing.values[operand];
      const bool is_parameter = index_of(operand) < listing.function.parameters.size();
      Hash& hash = deeper[index_of(id)];
      if (value.definitions == 1)
        hash =
            hash_with(hash, is_parameter ? index_of(operand) : hashes[index_of(value.definition)]);
    }
  }
  return deeper;
}

}  // namespace

Version::Version(const Listing& its_listing)
    : listing(its_listing),
      cfg(build_cfg(listing.function, listing.targets)),
      has_code_(cfg.size()) {
  for (const BlockId block : cfg.blocks()) {
    for (const InstructionId id : listing.function.blocks[block].instructions) {
      block_of.add(block);
      if (!is_glue(id) && !listing.function.instructions[id].is_debug_note) has_code_[block] = true;
      shapes.push_back(listing.lines[id].shape);
    }
  }
  deep_shapes = with_operands(listing, with_operands(listing, shapes));
}

bool Version::is_root(ValueId id) const {
  const Listing::Value& value = listing.values[id];
  return value.definitions == 1 && value.definition != no_id<InstructionId> &&
         listing.lines[value.definition].values.size() == 1;
}

bool Version::has_alike_roots() const {
  std::unordered_set<Hash> seen;
  for (const ValueId id : listing.values.ids())
    if (is_root(id) && !seen.insert(shapes[index_of(listing.values[id].definition)]).second)
      return true;
  return false;
}

void Version::distinguish_roots(const std::function<Hash(ValueId)>& name) {
  std::vector<Hash> seeds = shapes;
  for (const ValueId id : listing.values.ids()) {
    if (!is_root(id)) continue;
    Hash& seed = seeds[index_of(listing.values[id].definition)];
    seed = hash_with(seed, name(id));
  }
  deep_shapes = with_operands(listing, with_operands(listing, seeds));
}

}  // namespace graph
