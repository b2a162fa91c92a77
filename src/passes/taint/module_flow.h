#pragma once

#include <functional>
#include <memory>
#include <unordered_set>
#include <vector>

#include "passes/dataflow/value_flow.h"

namespace graph::dataflow {

struct CallSite {
  FunctionId function;
  CallId call;
};

/// The flow of values in each function of a module, with what can only be known from all of them:
/// who calls whom, and which objects a pointer of unknown origin can reach.
class ModuleFlow {
 public:
  /// `flows` has an entry for each function. Throws TooComplex.
  ModuleFlow(const Callees&, const IdVector<FunctionId, std::optional<Flow>>& flows,
             unsigned threads);
  ModuleFlow(const ModuleFlow&) = delete;
  ModuleFlow& operator=(const ModuleFlow&) = delete;

  const ValueFlow& operator[](FunctionId id) const { return *functions_[id]; }
  [[nodiscard]] IdRange<FunctionId> ids() const { return functions_.ids(); }
  [[nodiscard]] const Call& call_at(CallSite site) const {
    return functions_[site.function]->effects.calls[site.call];
  }

  [[nodiscard]] const std::vector<CallSite>& callers_of(FunctionId id) const {
    return callers_[id];
  }
  [[nodiscard]] const std::vector<CallSite>& unknown_calls() const { return unknown_calls_; }

  /// Whether a call through a pointer, or one from a function with no body, may lead to a function.
  [[nodiscard]] bool is_address_taken(FunctionId id) const { return is_address_taken_[id]; }
  [[nodiscard]] bool is_address_taken(Name name) const { return taken_names_.contains(name); }

  /// Whether code outside the module may call a function, and another after it.
  [[nodiscard]] bool is_entry_point(FunctionId id) const { return is_entry_point_[id]; }

  /// Whether the module puts a global's address somewhere, and does not just leave it visible.
  [[nodiscard]] bool is_linked(GlobalId id) const { return is_linked_[id]; }

  [[nodiscard]] FunctionId main() const { return main_; }
  [[nodiscard]] bool has_exceptions() const { return has_exceptions_; }

  /// The functions from which direct calls lead to one for which `is_wanted` holds, and those too.
  [[nodiscard]] IdVector<FunctionId, bool> find_ancestors(
      const std::function<bool(FunctionId)>& is_wanted) const;

 private:
  void list_calls();
  void escape(FunctionId, Object);
  void escape(Name global);
  void escape(GlobalId);
  void find_escapes();
  void note_arguments_at(CallSite);
  void escape_arguments(FunctionId callee, std::uint32_t position);
  void suspect_tables();
  void find_entry_points();
  void expose_visible_globals();
  void expose_globals_of_callbacks();
  void find_aliased_parameters();
  bool note_aliases_at(CallSite);

  const Callees& callees_;
  const Module& module_;
  IdVector<FunctionId, std::unique_ptr<ValueFlow>> functions_;
  IdVector<FunctionId, std::vector<CallSite>> callers_;
  std::vector<CallSite> unknown_calls_;
  std::vector<Arc<FunctionId>> direct_calls_;
  IdVector<GlobalId, Exposure> exposures_;
  IdVector<GlobalId, bool> is_linked_;
  std::unordered_set<Name> taken_names_;
  IdVector<FunctionId, bool> is_address_taken_;
  IdVector<FunctionId, bool> is_entry_point_;
  FunctionId main_ = no_id<FunctionId>;
  bool has_exceptions_ = false;

  /// The parameters that have escaped, and whose arguments have yet to.
  std::vector<std::pair<FunctionId, std::uint32_t>> escaped_parameters_;
};

}  // namespace graph::dataflow
