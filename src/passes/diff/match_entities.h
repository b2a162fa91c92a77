#pragma once

#include "passes/diff/module_listing.h"
#include "passes/diff/pairing.h"

namespace graph {

/// Guesses which entities of two modules correspond. As for blocks and values, a bad guess can make
/// a difference longer, but cannot hide one.
[[nodiscard]] Pairing<EntityId> match_entities(const ModuleListing& before,
                                               const ModuleListing& after);

}  // namespace graph
