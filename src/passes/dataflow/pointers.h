#pragma once

#include "passes/dataflow/callees.h"
#include "passes/dataflow/places.h"
#include "passes/dataflow/use_def.h"

namespace graph::dataflow {

/// Which object each value points into, and where, as far as copies, offsets and variables show it.
/// A pointer that was loaded from memory has an opaque object, and one that may point into either
/// of two objects has `any`.
class Pointers {
 public:
  Pointers(const Callees&, const Function&, const StepGraph&, const UseDefChains&);

  /// The value of a read, a write or a merge.
  [[nodiscard]] Pointer value_of(AccessId) const;

  /// The address that a read means, which includes its operand's own offset.
  [[nodiscard]] Pointer address_of(AccessId read) const;

  /// Where a variable that lives in memory starts.
  [[nodiscard]] Pointer address_of(ValueId) const;

  /// The object is `any` for a name that the module lacks.
  [[nodiscard]] Pointer address_of(Name global) const;

  /// The value of a read, if it is a small number that is known.
  [[nodiscard]] std::optional<std::int32_t> number_of(AccessId read) const;

  /// The name that a constant expression is the address of, or an offset from. Any other operand is
  /// its own base.
  [[nodiscard]] OperandId base_of(OperandId) const;

 private:
  /// A number is kept as an offset from `any`, since adding it to a pointer gives an offset.
  struct Fact {
    Pointer pointer;
    bool is_number = false;

    friend bool operator==(Fact, Fact) = default;
  };

  [[nodiscard]] static Fact join(Fact, Fact);
  [[nodiscard]] Pointer address_in_operand(AccessId read) const;
  [[nodiscard]] Fact fact_of(AccessId) const;
  [[nodiscard]] Fact fact_of_operand(OperandId) const;
  [[nodiscard]] Fact result_of(const Step&) const;
  [[nodiscard]] Fact result_of_call(const Step&, Fact otherwise) const;
  [[nodiscard]] Fact merged_inputs(const Step&, std::size_t skipped) const;
  [[nodiscard]] Fact advanced_input(const Step&) const;
  void raise(AccessId, Fact);
  void visit(const Step&);

  const Callees& callees_;
  const Function& function_;
  const StepGraph& steps_;
  const UseDefChains& chains_;
  IdVector<AccessId, Fact> facts_;  // of the writes and the merges
  std::vector<AccessId> raised_;
};

/// The local variable that an object is, or `no_id`.
[[nodiscard]] ValueId variable_at(const Function&, Object);

}  // namespace graph::dataflow
