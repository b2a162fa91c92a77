#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "llvm/types/queries.h"

namespace graph::llvm {

/// The sizes of types and the offsets of fields, as `target datalayout` and LLVM's defaults give
/// them. A size is 0 if the type has none, or if it is too large to matter.
class DataLayout {
 public:
  DataLayout(std::string_view specification, const TypeQueries&);

  /// The bytes that a load or a store of the type touches.
  [[nodiscard]] std::uint32_t store_size(TypeId id) const { return layouts_[id].size; }

  /// The distance from one element of an array to the next.
  [[nodiscard]] std::uint32_t stride(TypeId id) const;

  /// Needs a struct that has a size and such a field.
  [[nodiscard]] std::uint32_t field_offset(TypeId structure, std::size_t field) const {
    return field_offsets_[layouts_[structure].first_field + field];
  }

  [[nodiscard]] bool may_hold_pointers(TypeId id) const { return !is_plain_[id]; }

 private:
  struct Layout {
    std::uint32_t size = 0;
    std::uint32_t alignment = 0;  // 0 if the type has no size
    std::uint32_t first_field = 0;
  };

  using Alignments = std::map<std::uint64_t, std::uint32_t>;  // in bytes, by the type's bits

  static Layout sized(std::uint64_t size, std::uint64_t alignment);
  static Layout naturally_aligned(std::uint64_t bits, const Alignments& exceptions);

  void read(std::string_view specification);
  void lay_out_all();
  [[nodiscard]] Layout lay_out(TypeId);
  [[nodiscard]] Layout lay_out_pointer(std::uint64_t address_space) const;
  [[nodiscard]] Layout lay_out_fields(TypeId);

  const TypeQueries& types_;
  Alignments integers_ = {{1, 1}, {8, 1}, {16, 2}, {32, 4}, {64, 4}};
  std::uint32_t least_struct_alignment_ = 1;
  Alignments floats_;
  Alignments vectors_;
  std::map<std::uint64_t, Layout> pointers_ = {{0, {8, 8}}};  // by address space
  IdVector<TypeId, Layout> layouts_;
  IdVector<TypeId, bool> is_plain_;  // it is made of numbers only
  std::vector<std::uint32_t> field_offsets_;
};

}  // namespace graph::llvm
