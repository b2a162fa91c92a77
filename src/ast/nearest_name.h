#pragma once

#include "ast/name.h"
#include "support/nearest.h"

namespace graph {

/// Of the names that `name_of` gives for the items, the one that `missing` is most likely a
/// misspelling of; else an empty one. Numbers are not misspelt.
template <class Items, class NameOf>
[[nodiscard]] Name nearest_name(Name missing, const Items& items, NameOf name_of) {
  Name best;
  if (!missing.is_text()) return best;
  Nearest nearest(missing.text());
  for (const auto& item : items)
    if (const Name name = name_of(item); name.is_text() && nearest.consider(name.text()))
      best = name;
  return best;
}

}  // namespace graph
