#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "gimple/statements.h"

namespace graph::gimple {

/// A call names its callee without the symbol, so overloads are told apart by its arguments.
class Callees {
 public:
  explicit Callees(const Dump&);

  /// The bodies that a direct call may mean: none for a function that is elsewhere, and several
  /// where the arguments do not decide.
  [[nodiscard]] std::vector<const Body*> find(const Body& caller, const Call&) const;

 private:
  std::unordered_map<std::string_view, std::vector<const Body*>> bodies_;  // by name
  std::unordered_map<std::string_view, const Body*> symbols_;
  std::unordered_map<std::string, std::vector<const Body*>> overloads_;  // by name and types
};

}  // namespace graph::gimple
