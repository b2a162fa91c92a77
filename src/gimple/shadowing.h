#pragma once

#include <string_view>
#include <unordered_set>

#include "gimple/dump.h"

namespace graph::gimple {

using NameSet = std::unordered_set<std::string_view>;

/// A dump drops scopes, so without -uid it spells a local and a global that it shadows alike.
class Shadowing {
 public:
  explicit Shadowing(const Dump&);

  /// The locals of a function for which the dump shows a sign of such a global: the dump mentions
  /// one elsewhere, the function reads the name before giving it a value, or it has the name both
  /// with SSA versions and without.
  [[nodiscard]] NameSet suspects_in(const Body&) const;

 private:
  NameSet globals_;
};

}  // namespace graph::gimple
