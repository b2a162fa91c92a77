#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "passes/diff/listing.h"

namespace graph {

/// The functions of a module that are to be compared.
struct Choice {
  std::span<const FunctionId> functions;
  bool is_whole_module = true;  // If false, only what those functions use is compared with them.
  std::function<Targets(FunctionId)> targets_of;  // It is called from several threads at once.
};

/// A module with its names taken out, as a Listing is for a function. Needs Part::entities. Its
/// listings point to it, so it cannot be copied or moved.
class ModuleListing {
 public:
  ModuleListing(const Module&, const Choice&, Ignored, unsigned threads);
  ModuleListing(const ModuleListing&) = delete;
  ModuleListing& operator=(const ModuleListing&) = delete;

  struct Entry {
    Hash shape = 0;                          // less its references
    std::vector<Reference> references = {};  // a function's are in its search order
    Span string = {};                        // the first that it holds
    std::uint32_t uses = 0;
    bool is_listed = false;    // The rest are left out of the comparison.
    bool is_needed = false;    // It is no type or node that nothing uses, which LLVM would drop.
    bool is_interned = false;  // Its content identifies it, and refers to no cycle.

    // These two are known once the module has been compared with another.
    bool is_one_sided = false;  // The other module has nothing with its identity.
    std::string alias = {};     // What to call it in place of its own name, if anything.
  };

  [[nodiscard]] const Entity& entity(EntityId id) const { return reader.entities()[id]; }

  /// The entity's name as code spells it.
  [[nodiscard]] std::string spelling_of(EntityId) const;

  /// The shape of a definition, with what its references stand for.
  [[nodiscard]] Hash content_of(EntityId id) const {
    return entries[id].shape + sum_of(entries[id].references, identities);
  }

  TermReader reader;
  IdVector<EntityId, Entry> entries;
  IdVector<FunctionId, std::optional<Listing>> functions;  // only the chosen ones
  std::vector<EntityId> interned;                          // each after those that it refers to
  IdVector<EntityId, Hash> identities;  // equal for entities that are the same in both modules

 private:
  void list_from(std::vector<EntityId> roots, bool are_needed, unsigned threads);
  void list_definition(EntityId);
  void list_functions(std::span<const EntityId>, const Choice&, unsigned threads);
  void list_function(EntityId, Targets, LineCache&);
  void tie_comdats();
  void order_interned();
};

}  // namespace graph
