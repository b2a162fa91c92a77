#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "ast/name.h"
#include "support/ids.h"

namespace graph {

/// Types are interned, so two of a module's types are the same exactly if their ids are equal.
enum class TypeId : std::uint32_t {};

/// Stands for a type that the input does not state and the reader has not worked out.
inline constexpr TypeId unknown_type{0};
inline constexpr TypeId void_type{1};

enum class TypeKind : std::uint8_t {
  unknown,
  void_,
  integer,
  byte,  // raw memory, as LLVM's `b8`
  floating,
  opaque,  // known only by its name, as `token` or `label`
  pointer,
  function,
  array,
  vector,
  scalable_vector,
  structure,
  packed_structure,
  named,  // defined elsewhere under its name, as a struct or a typedef is
};

struct Type {
  TypeKind kind = TypeKind::unknown;

  /// The bits of a number (0 if the language does not say), the length of an array or a vector, or
  /// a pointer's address space.
  std::uint64_t size = 0;
  Name name = {};
  bool is_variadic = false;

  friend bool operator==(const Type&, const Type&) = default;
};

class TypeTable {
 public:
  TypeTable();

  /// `parts` are a pointer's target if it names one, the element of an array or a vector, the
  /// fields of a structure, or a function's result and then its parameters.
  TypeId intern(const Type&, std::span<const TypeId> parts = {});
  TypeId intern(const Type& type, TypeId part) { return intern(type, {&part, 1}); }

  /// `unknown_type` if the type was never interned.
  [[nodiscard]] TypeId find(const Type&, std::span<const TypeId> parts = {}) const;

  /// Interns all the types of another table, and returns the id that each has here.
  IdVector<TypeId, TypeId> merge(const TypeTable& other);

  const Type& operator[](TypeId id) const { return entries_[id].type; }
  [[nodiscard]] TypeKind kind(TypeId id) const { return entries_[id].type.kind; }
  [[nodiscard]] std::span<const TypeId> parts(TypeId id) const {
    return std::span(parts_).subspan(entries_[id].first_part, entries_[id].part_count);
  }

  /// The target, the element or the result; `unknown_type` where the type has none.
  [[nodiscard]] TypeId first_part(TypeId id) const {
    return parts(id).empty() ? unknown_type : parts(id)[0];
  }

  /// Each type comes after its parts.
  [[nodiscard]] IdRange<TypeId> ids() const { return entries_.ids(); }

 private:
  struct Entry {
    Type type;
    std::uint32_t first_part = 0;
    std::uint32_t part_count = 0;
  };

  IdVector<TypeId, Entry> entries_;
  std::vector<TypeId> parts_;
  std::unordered_multimap<std::size_t, TypeId> by_hash_;
};

/// A type, and the place where the text gives it. The span is empty if the type is implied.
struct StatedType {
  TypeId id = unknown_type;
  Span span = {};
};

}  // namespace graph
