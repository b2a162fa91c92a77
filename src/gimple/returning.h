#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "gimple/dump.h"

namespace graph::gimple {

/// Which callees return. A block that ends in a call has an edge to the next one only if the callee
/// does, and a dump does not say, so this gathers what the whole dump shows of each.
class Returning {
 public:
  /// Learns from the bodies, and from the calls that something follows.
  explicit Returning(const Dump&);

  void learn(const Body& caller, const Statement& call, bool returns);

  /// Empty where there is no evidence, or some of each kind.
  [[nodiscard]] std::optional<bool> of(const Body& caller, const Statement& call) const;

 private:
  struct Evidence {
    bool returns = false;
    bool stops = false;
  };

  void learn_from_calls(const Body&);
  void learn_from_definition(const Body&);
  [[nodiscard]] bool is_seen_to_finish(std::string_view callee) const;
  [[nodiscard]] bool has_return_of_its_own(const Body&) const;

  [[nodiscard]] bool may_be_overloaded(std::string_view name, bool has_arguments) const;

  std::unordered_map<std::string_view, Evidence> evidence_;
  std::unordered_set<std::string_view> finishing_;  // their bodies have a return of their own
  bool is_cxx_;
};

/// Whether a block's way on depends on its last call's callee.
[[nodiscard]] bool may_stop_at_call(const BasicBlock&);

}  // namespace graph::gimple
