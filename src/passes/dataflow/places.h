#pragma once

#include <array>
#include <cstdint>

#include "ast/semantics.h"

// Memory, as a set of objects that each have a range of offsets.
namespace graph::dataflow {

/// An object, as one function knows it.
struct Object {
  enum class Kind : std::uint8_t {
    none,       // what null points to
    local,      // `index` is the value that is the variable or its address
    heap,       // `index` is the instruction that allocates it
    parameter,  // what the parameter at that position points to
    global,
    opaque,  // what some other pointer points to; `index` tells such pointers apart

    // Each of these stands for many objects.
    unnamed,     // those that only a caller or a callee has a name for
    any,         // all that a pointer of unknown origin can reach
    everything,  // for when the search has grown too large to tell objects apart
  };

  Kind kind = Kind::none;
  std::uint32_t index = 0;

  [[nodiscard]] bool is_one() const { return kind != Kind::none && kind <= Kind::opaque; }
  friend bool operator==(Object, Object) = default;
};

inline constexpr Object any_object{Object::Kind::any};

struct Pointer {
  Object object;
  std::int32_t offset = unknown_offset;

  friend bool operator==(Pointer, Pointer) = default;
};

/// The offsets of an object from `first` up to, but not including, `last`.
struct Place {
  static constexpr std::int32_t open_start = INT32_MIN;
  static constexpr std::int32_t open_end = INT32_MAX;

  Object object;
  std::int32_t first = open_start;
  std::int32_t last = open_end;
  bool is_exact = false;  // all of the range is meant, and not just some part of it

  [[nodiscard]] bool is_empty() const { return first >= last; }
  [[nodiscard]] bool covers(const Place& other) const {
    return first <= other.first && other.last <= last;
  }
  friend bool operator==(const Place&, const Place&) = default;
};

[[nodiscard]] Pointer advanced(Pointer, std::int64_t distance);

/// A size of 0 stands for an unknown part of all that follows the pointer.
[[nodiscard]] Place place_at(Pointer, std::uint32_t size);

/// The same offsets, as seen from another pointer. `from` and `to` are two names for one address.
[[nodiscard]] Place rebased(Place, Pointer from, Pointer to);

/// The offsets of `a` that `b` has too.
[[nodiscard]] Place intersection(Place a, const Place& b);

/// The offsets of `a` below those of `b`, and those above. Either may be empty.
[[nodiscard]] std::array<Place, 2> difference(const Place& a, const Place& b);

/// For places of one object that overlap: whether what was written is sure to be among what is
/// read.
[[nodiscard]] bool surely_overlap(const Place& written, const Place& read);

}  // namespace graph::dataflow
