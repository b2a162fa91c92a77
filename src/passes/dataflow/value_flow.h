#pragma once

#include <optional>

#include "passes/dataflow/effects.h"

namespace graph::dataflow {

/// A place that holds something of interest.
struct Region {
  Place place;

  /// It held that when the function was called. The caller has then handed over a region for each
  /// of the function's names for the place, so other parameters and globals need not be suspected.
  bool is_inherited = false;

  [[nodiscard]] std::uint64_t hash() const;
  friend bool operator==(const Region&, const Region&) = default;
};

/// How pointers can reach a global.
enum class Exposure : std::uint8_t { none, as_argument, anywhere };

/// All that the searches know of one function: the ways that values take through variables, and
/// which reads and writes of memory may meet.
class ValueFlow {
 public:
  /// Throws TooComplex.
  ValueFlow(const Callees&, const Function&, const Flow&);

  const Function& function;
  const StepGraph steps;
  const UseDefChains chains;
  const Effects effects;

  // Without a look at the whole module, these have to stay at their worst.
  bool parameters_may_alias = true;
  bool parameters_may_be_globals = true;
  const IdVector<GlobalId, Exposure>* exposures = nullptr;

  /// These two are for locals, parameters and the heap. The first returns whether that is news.
  bool let_escape(Object);
  [[nodiscard]] bool escapes(Object) const;

  /// Whether a pointer of unknown origin may lead to the region.
  [[nodiscard]] bool is_exposed(const Region&) const;

  /// Empty if a read cannot see what the region holds. Otherwise it is the doubt that it does.
  [[nodiscard]] std::optional<Doubt> overlap(const Region&, const Place& read) const;

  /// Whether the object is the same one each time that its instruction runs.
  [[nodiscard]] bool is_singular(Object) const;

  /// Whether a write is sure to replace what is at its place.
  [[nodiscard]] bool overwrites(const Touch& touch) const {
    return touch.is_write && touch.place.is_exact && is_singular(touch.place.object) &&
           (touch.is_whole || touch.place.last != Place::open_end);
  }

  /// The part of a place that lies within its object, if the object's bounds are known.
  [[nodiscard]] Place bounded(const Place&) const;

  [[nodiscard]] bool is_writable(Object) const;
  [[nodiscard]] bool may_be_global(const Region&) const;
  [[nodiscard]] bool may_hold_pointers(Object) const;

  [[nodiscard]] std::span<const Touch> touches_of(StepId id) const {
    return effects.touches[effects.of[id].touches];
  }

  /// Null if the step is no call.
  [[nodiscard]] const Call* call_of(StepId id) const {
    return effects.of[id].call == no_id<CallId> ? nullptr : &effects.calls[effects.of[id].call];
  }

  /// A step's read or write of memory, or `no_id`.
  [[nodiscard]] AccessId memory_access(StepId, Access::Kind) const;

  /// The write or the merge that gives memory as a step finds it, or `no_id`.
  [[nodiscard]] AccessId version_before(StepId) const;

 private:
  [[nodiscard]] std::size_t slot_of(Object) const;
  [[nodiscard]] InstructionId maker_of(Object) const;
  [[nodiscard]] Exposure exposure_of(Object global) const;
  [[nodiscard]] bool may_alias(const Region&, Object other) const;

  const Module& module_;
  std::vector<bool> escapes_;
  IdVector<BlockId, bool> is_in_cycle_;  // by node; empty if there is no cycle
};

}  // namespace graph::dataflow
