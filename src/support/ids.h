#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

// An id is an `enum class` over a 32-bit index, so that mixing up two kinds does not compile.
namespace graph {

template <class Id>
[[nodiscard]] constexpr std::uint32_t index_of(Id id) {
  return static_cast<std::uint32_t>(id);
}

template <class Id>
[[nodiscard]] constexpr Id id_at(std::size_t index) {
  return static_cast<Id>(index);
}

/// Stands for "none" in tables where std::optional would double the size.
template <class Id>
inline constexpr Id no_id = static_cast<Id>(UINT32_MAX);

/// The id that an item has once `distance` others have been put before it.
template <class Id>
[[nodiscard]] constexpr Id shifted(Id id, std::size_t distance) {
  return id == no_id<Id> ? id : id_at<Id>(index_of(id) + distance);
}

/// Consecutive ids, from `first` up to, but not including, `last`.
template <class Id>
struct IdRange {
  struct Iterator {
    Id id;
    Id operator*() const { return id; }
    void operator++() { id = id_at<Id>(index_of(id) + 1); }
    bool operator==(const Iterator&) const = default;
  };

  Id first{};
  Id last{};

  [[nodiscard]] Iterator begin() const { return {first}; }
  [[nodiscard]] Iterator end() const { return {last}; }
  [[nodiscard]] std::uint32_t size() const { return index_of(last) - index_of(first); }
  [[nodiscard]] bool empty() const { return first == last; }
  [[nodiscard]] Id back() const { return id_at<Id>(index_of(last) - 1); }
};

/// A vector that only its own kind of id can index.
template <class Id, class T>
class IdVector : private std::vector<T> {
  using Base = std::vector<T>;

 public:
  using Base::back, Base::Base, Base::begin, Base::clear, Base::empty, Base::end, Base::front,
      Base::pop_back, Base::reserve, Base::size;

  decltype(auto) operator[](Id id) { return Base::operator[](index_of(id)); }
  decltype(auto) operator[](Id id) const { return Base::operator[](index_of(id)); }
  std::span<const T> operator[](IdRange<Id> range) const {
    return {Base::data() + index_of(range.first), range.size()};
  }

  [[nodiscard]] Id next_id() const { return id_at<Id>(size()); }
  [[nodiscard]] IdRange<Id> ids() const { return {Id{}, next_id()}; }

  Id add(T item) {
    const Id id = next_id();
    // With push_back the item is first put together in memory, and copying it from there stalls.
    if constexpr (std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T>)
      Base::emplace_back() = item;
    else
      Base::push_back(std::move(item));
    return id;
  }

  /// Adds an item for the caller to fill in.
  T& add_default() { return Base::emplace_back(); }

  /// Removes `id` and all that follow it.
  void drop_from(Id id) { Base::erase(begin() + index_of(id), end()); }
};

}  // namespace graph
