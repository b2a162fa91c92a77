#pragma once

#include "llvm/syntax/parsed_module.h"
#include "llvm/types/queries.h"

namespace graph::llvm {

/// What the rules ask about a type that depends on all its parts. It is worked out once for each.
class TypeFacts : public TypeQueries {
 public:
  explicit TypeFacts(const ParsedModule&);

  /// Takes these types for broken, so that each gives no error but its own.
  void disregard(std::span<const TypeId>);

  /// False if a part of the type is broken or undefined. No rule objects to such a type.
  [[nodiscard]] bool is_known(TypeId id) const { return facts_[id].erased != unknown_type; }

  /// The releases that tell two types apart. Those with opaque pointers take `i8*` for `i32*`.
  [[nodiscard]] Releases difference(TypeId a, TypeId b) const {
    return a == b ? no_release : difference_of_unequal(a, b);
  }

  /// The releases that would read the module with typed pointers.
  [[nodiscard]] Releases typed_releases() const { return typed_releases_; }

  /// Whether a value of the type can be kept in memory.
  [[nodiscard]] bool is_sized(TypeId id) const { return facts_[id].is_sized; }
  [[nodiscard]] bool has_scalable_part(TypeId id) const { return facts_[id].has_scalable_part; }

  /// Of the named structs that a value of the type is or contains, the one that is defined last.
  [[nodiscard]] TypeId last_defined_part(TypeId id) const { return facts_[id].last_defined_part; }

  /// True for one named struct of each cycle in which structs contain each other.
  [[nodiscard]] bool contains_itself(TypeId id) const { return facts_[id].contains_itself; }

 private:
  struct Facts {
    TypeId erased = unknown_type;  // in a table whose pointers have no pointees
    TypeId last_defined_part = unknown_type;
    bool is_sized = true;
    bool has_scalable_part = false;
    bool contains_itself = false;
  };

  [[nodiscard]] Releases difference_of_unequal(TypeId, TypeId) const;
  [[nodiscard]] std::span<const TypeId> contents(TypeId) const;
  void erase_pointees();
  void find_sizes();
  void find_size(TypeId);

  IdVector<TypeId, Facts> facts_;
  Releases typed_releases_;
};

}  // namespace graph::llvm
