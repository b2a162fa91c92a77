#pragma once

#include <vector>

#include "support/ids.h"

namespace graph {

/// Makes each link lead to the end of its chain, in linear time. An end is an item that links to
/// itself. A chain that runs in a circle ends at one of the circle's items.
template <class Id>
void shorten_chains(IdVector<Id, Id>& links) {
  IdVector<Id, bool> seen(links.size());
  std::vector<Id> path;
  for (const Id start : links.ids()) {
    Id end = start;
    for (; !seen[end]; end = links[end]) {
      seen[end] = true;
      path.push_back(end);
    }
    end = links[end];
    for (const Id item : path) links[item] = end;
    path.clear();
  }
}

}  // namespace graph
