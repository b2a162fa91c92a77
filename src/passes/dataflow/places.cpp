#include "passes/dataflow/places.h"

#include <algorithm>

namespace graph::dataflow {
namespace {

std::int32_t moved(std::int32_t bound, std::int64_t distance) {
  if (bound == Place::open_start || bound == Place::open_end) return bound;
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(bound + distance, Place::open_start, Place::open_end));
}

}  // namespace

Pointer advanced(Pointer pointer, std::int64_t distance) {
  if (pointer.offset == unknown_offset || distance <= unknown_offset ||
      __builtin_add_overflow(pointer.offset, distance, &pointer.offset))
    pointer.offset = unknown_offset;
  return pointer;
}

Place place_at(Pointer pointer, std::uint32_t size) {
  if (pointer.offset == unknown_offset || !pointer.object.is_one()) return {pointer.object};
  return {pointer.object, pointer.offset, size == 0 ? Place::open_end : moved(pointer.offset, size),
          size > 0};
}

Place rebased(Place place, Pointer from, Pointer to) {
  if (from.offset == unknown_offset || to.offset == unknown_offset || !to.object.is_one())
    return {to.object};
  const std::int64_t distance = std::int64_t{to.offset} - from.offset;
  return {to.object, moved(place.first, distance), moved(place.last, distance), place.is_exact};
}

Place intersection(Place a, const Place& b) {
  a.first = std::max(a.first, b.first);
  a.last = std::min(a.last, b.last);
  return a;
}

std::array<Place, 2> difference(const Place& a, const Place& b) {
  return {intersection(a, {.object = a.object, .last = b.first}),
          intersection(a, {.object = a.object, .first = b.last})};
}

bool surely_overlap(const Place& written, const Place& read) {
  return (written.is_exact && (read.is_exact || written.covers(read))) ||
         (read.is_exact && read.covers(written));
}

}  // namespace graph::dataflow
