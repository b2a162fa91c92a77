#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "passes/dataflow/pointers.h"

// What each step of a function does to memory, and whom it calls.
namespace graph::dataflow {

/// Why a step of a flow is only assumed.
enum class Doubt : std::uint8_t { none, part, pointer, callee, caller, exception, size };

enum class TouchId : std::uint32_t {};
enum class ArgumentId : std::uint32_t {};
enum class CallId : std::uint32_t {};

/// A read or a write of memory.
struct Touch {
  Place place;
  OperandId operand;  // `no_id` for a result, and for what an unknown callee reaches by itself
  bool is_write = false;
  bool is_whole = false;  // it means all of the object, whose size may be unknown
  Doubt doubt = Doubt::none;

  [[nodiscard]] bool is_hidden() const {
    return operand == no_id<OperandId> && doubt != Doubt::none;
  }
};

/// An argument that may be a pointer.
struct Argument {
  Pointer pointer;
  OperandId operand;
  std::uint32_t position;
};

struct Call {
  StepId step;
  Name callee;  // empty if it is not known
  Behaviour behaviour;
  IdRange<ArgumentId> arguments;
};

struct StepEffects {
  IdRange<TouchId> touches;
  CallId call = no_id<CallId>;
  bool copies = false;  // it has one read and one write, and moves the bytes as they lie
};

struct Effects {
  IdVector<StepId, StepEffects> of;
  IdVector<TouchId, Touch> touches;
  IdVector<CallId, Call> calls;
  IdVector<ArgumentId, Argument> arguments;

  /// The objects whose addresses the function lets out of its sight, with repeats. To pass one to a
  /// body that is followed is not yet to let it escape.
  std::vector<Object> escaping;

  /// The names that the module lacks, and the callees in doubt, which may be called from anywhere.
  std::vector<Name> escaping_names;

  /// One argument may be made of several pointers.
  [[nodiscard]] std::span<const Argument> arguments_at(const Call&, std::uint32_t position) const;
};

[[nodiscard]] Effects find_effects(const Callees&, const Function&, const StepGraph&,
                                   const UseDefChains&);

/// What a callee may read or write through a pointer. Only from the start of an object is that sure
/// to be all that follows, and not just one field.
[[nodiscard]] Place pointee_of(Pointer);

}  // namespace graph::dataflow
