#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ast/module.h"

namespace graph::llvm {

[[nodiscard]] constexpr bool is_vector(TypeKind kind) {
  return kind == TypeKind::vector || kind == TypeKind::scalable_vector;
}

[[nodiscard]] constexpr bool is_structure(TypeKind kind) {
  return kind == TypeKind::structure || kind == TypeKind::packed_structure;
}

/// Whether a type is the one that LLVM spells with this word, such as `token` or `label`.
[[nodiscard]] inline bool is_called(const Type& type, std::string_view word) {
  return type.kind == TypeKind::opaque && type.name.text() == word;
}

/// Whether a type's definition makes a struct of its own. Any other gives a second name to a type.
[[nodiscard]] inline bool defines_structure(const Type& body) {
  return is_structure(body.kind) || is_called(body, "opaque");
}

/// What LLVM's rules ask about the shape of a type.
class TypeQueries {
 public:
  explicit TypeQueries(const Module&);

  const Type& operator[](TypeId id) const { return table_[id]; }
  [[nodiscard]] TypeKind kind(TypeId id) const { return table_.kind(id); }
  [[nodiscard]] std::span<const TypeId> parts(TypeId id) const { return table_.parts(id); }
  [[nodiscard]] TypeId first_part(TypeId id) const { return table_.first_part(id); }
  [[nodiscard]] IdRange<TypeId> ids() const { return table_.ids(); }

  /// What a named type is defined as, which is `unknown_type` if the module does not say. Any other
  /// type is its own body.
  [[nodiscard]] TypeId body(TypeId id) const {
    return kind(id) == TypeKind::named ? definitions_[id].body : id;
  }

  /// The name in a named type's definition; else an empty span.
  [[nodiscard]] Span definition(TypeId id) const { return definitions_[id].name; }

  [[nodiscard]] bool is_vector(TypeId id) const { return llvm::is_vector(kind(id)); }

  /// The element of a vector, and any other type itself.
  [[nodiscard]] TypeId scalar(TypeId id) const { return is_vector(id) ? first_part(id) : id; }
  [[nodiscard]] TypeKind scalar_kind(TypeId id) const { return kind(scalar(id)); }

  /// What a pointer or a vector of pointers points to; `unknown_type` for `ptr`.
  [[nodiscard]] TypeId pointee(TypeId id) const {
    return scalar_kind(id) == TypeKind::pointer ? first_part(scalar(id)) : unknown_type;
  }

  /// Whether neither is a vector, or both are vectors of one length.
  [[nodiscard]] bool have_same_length(TypeId a, TypeId b) const {
    return is_vector(a) ? table_[a] == table_[b] : !is_vector(b);
  }

  [[nodiscard]] bool is_integer(TypeId id, std::uint64_t bits) const {
    return kind(id) == TypeKind::integer && table_[id].size == bits;
  }

  /// The bits of a number or a vector of numbers, with vscale taken for 1. Other types give 0.
  [[nodiscard]] std::uint64_t bits(TypeId) const;

  /// How many fields or elements a struct, an array or a vector has.
  [[nodiscard]] std::uint64_t member_count(TypeId id) const {
    return is_structure(kind(body(id))) ? parts(body(id)).size() : table_[id].size;
  }

  /// For a struct, the index must be below member_count.
  [[nodiscard]] TypeId member(TypeId id, std::uint64_t index) const {
    return is_structure(kind(body(id))) ? parts(body(id))[static_cast<std::size_t>(index)]
                                        : first_part(id);
  }

 private:
  struct Definition {
    TypeId body = unknown_type;
    Span name;
  };

  const TypeTable& table_;
  IdVector<TypeId, Definition> definitions_;
};

}  // namespace graph::llvm
