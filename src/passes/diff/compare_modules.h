#pragma once

#include <vector>

#include "passes/adjacency.h"
#include "passes/diff/change.h"
#include "passes/diff/module_listing.h"

namespace graph {

/// How one module became another. An id is `no_id` on the side that lacks the thing.
struct ModuleDifference {
  struct FunctionPair {
    FunctionId old_id;
    FunctionId new_id;
  };

  struct EntityChange {
    Change change;
    EntityId old_id;
    EntityId new_id;

    /// Its id in `side_of(change)`.
    [[nodiscard]] EntityId id() const { return change == Change::removed ? old_id : new_id; }
  };

  /// The functions that use an entity, directly or through entities that are no functions.
  struct Users {
    std::vector<Name> names;  // in source order
    bool is_complete = true;
  };

  [[nodiscard]] const ModuleListing& side_of(Change change) const {
    return change == Change::removed ? before : after;
  }

  [[nodiscard]] Users users_of(const EntityChange&) const;

  const ModuleListing& before;
  const ModuleListing& after;

  /// All the chosen functions, whether they differ or not, for `compare` to look into. They are in
  /// the new order, followed by the removed ones.
  std::vector<FunctionPair> functions;

  /// What differs outside functions, in the same order. A change here is no change of its users.
  std::vector<EntityChange> entities;

  Adjacency<EntityId> old_users;
  Adjacency<EntityId> new_users;
};

/// What marks the name of an old thing whose name means something else in the new file.
inline constexpr std::string_view old_name_suffix = "~old";

/// This also resolves the listings of the functions.
[[nodiscard]] ModuleDifference compare(ModuleListing& before, ModuleListing& after);

}  // namespace graph
