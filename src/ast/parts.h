#pragma once

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <memory>

namespace graph {

/// What a command may ask of a reader beyond functions, blocks, instructions and their results.
enum class Part : std::uint8_t {
  edges,             // every reader finds them, but only this has their doubts reported
  operands,          // what each instruction uses, constants included, and where each alias leads
  values,            // which definitions and uses belong together
  types,             // of definitions, operands and globals
  callees,           // every function that a call may mean, where the input leaves a choice
  variables,         // each function's local variables
  semantics,         // what each instruction computes, for the analyses of data flow
  initializers,      // what each global holds
  debug_info,        // where in the source each instruction came from
  profile,           // how often each edge is taken, and each function called
  measured_profile,  // the same, but only from a module whose program has been run and counted
  entities,          // all that stands outside functions, and the roles of flags and attributes
  verification,      // the faults against the language's own rules
  fault_marks,       // the same faults, but only for a picture to mark, and not to be reported
};

/// A set of parts. It also holds the parts that those are built on.
class Parts {
 public:
  constexpr Parts() = default;
  constexpr Parts(std::initializer_list<Part> parts) {
    for (const Part part : parts) bits_ |= bit_of(part) | prerequisites_of(part);
  }

  [[nodiscard]] constexpr bool has(Part part) const { return (bits_ & bit_of(part)) != 0; }
  [[nodiscard]] constexpr bool has_any(std::initializer_list<Part> parts) const {
    std::uint32_t wanted = 0;
    for (const Part part : parts) wanted |= bit_of(part);
    return (bits_ & wanted) != 0;
  }

  /// Whether the faults that verification finds count as faults of the input.
  [[nodiscard]] constexpr bool reports_violations() const {
    return has(Part::verification) && !has(Part::fault_marks);
  }

  friend constexpr Parts operator|(Parts a, Parts b) {
    a.bits_ |= b.bits_;
    return a;
  }

 private:
  static constexpr std::uint32_t bit_of(Part part) { return 1U << static_cast<unsigned>(part); }

  static constexpr std::uint32_t prerequisites_of(Part part) {
    switch (part) {
      case Part::verification:
        return bit_of(Part::operands) | bit_of(Part::values) | bit_of(Part::types);
      case Part::fault_marks:
        return bit_of(Part::verification) | bit_of(Part::operands) | bit_of(Part::values) |
               bit_of(Part::types);
      case Part::semantics:
        return bit_of(Part::variables) | bit_of(Part::operands) | bit_of(Part::values) |
               bit_of(Part::types);
      case Part::variables:
        return bit_of(Part::operands) | bit_of(Part::values);
      case Part::values:
      case Part::types:
      case Part::callees:
      case Part::initializers:
      case Part::entities:
        return bit_of(Part::operands);
      default:
        return 0;
    }
  }

  std::uint32_t bits_ = 0;
};

/// What a picture with highlighted code shows.
inline constexpr Parts parts_for_details = {Part::edges, Part::operands, Part::debug_info,
                                            Part::profile};

/// Every part, for tests and for the dump.
inline constexpr Parts all_parts =
    parts_for_details |
    Parts{Part::callees, Part::semantics, Part::initializers, Part::entities, Part::verification};

/// Holds a part of the AST that exists only if it was asked for. Reading one that was not is an
/// assertion, because an empty answer would pass for "there is none".
template <class T>
class OnRequest {
 public:
  OnRequest() = default;
  OnRequest(Parts asked, Part part) {
    if (asked.has(part)) contents_ = std::make_unique<T>();
  }
  OnRequest(const OnRequest& other)
      : contents_(other.contents_ ? std::make_unique<T>(*other) : nullptr) {}
  OnRequest(OnRequest&&) noexcept = default;
  OnRequest& operator=(const OnRequest& other) {
    *this = OnRequest(other);
    return *this;
  }
  OnRequest& operator=(OnRequest&&) noexcept = default;
  ~OnRequest() = default;

  [[nodiscard]] bool was_requested() const { return contents_ != nullptr; }

  T& operator*() {
    assert(was_requested());
    return *contents_;
  }
  const T& operator*() const {
    assert(was_requested());
    return *contents_;
  }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

 private:
  std::unique_ptr<T> contents_;  // so that a part takes next to no room where it is absent
};

}  // namespace graph
