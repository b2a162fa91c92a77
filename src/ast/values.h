#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "ast/instruction.h"

namespace graph {

enum class BlockId : std::uint32_t {};
enum class ValueId : std::uint32_t {};
enum class LocalId : std::uint32_t {};

/// What a local name stands for. In SSA form it has one definition. Elsewhere, as in Bril, it may
/// have many, and a name that is only used has none.
struct Value {
  Name name;
  LocalId variable = no_id<LocalId>;  // that it is, is a version of, or is the address of
};

/// For each value, the items that refer to it, in order.
template <class Id>
class ByValue {
 public:
  ByValue() = default;
  ByValue(std::size_t values, const IdVector<Id, ValueId>& value_of) : starts_(values + 2) {
    for (const ValueId value : value_of)
      if (value != no_id<ValueId>) ++starts_[index_of(value) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    for (const Id id : value_of.ids())
      if (value_of[id] != no_id<ValueId>) items_[starts_[index_of(value_of[id]) + 1]++] = id;
  }

  std::span<const Id> operator[](ValueId value) const {
    const std::uint32_t start = starts_[index_of(value)];
    return std::span(items_).subspan(start, starts_[index_of(value) + 1] - start);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Id> items_;
};

/// A function's def-use chains.
struct DefUse {
  IdVector<ValueId, Value> values;  // in the order of their first definitions; undefined ones last
  ByValue<DefinitionId> definitions;
  ByValue<OperandId> uses;

  IdVector<DefinitionId, ValueId> defined_value;
  IdVector<DefinitionId, InstructionId> definer;  // `no_id` for a parameter
  IdVector<OperandId, ValueId> used_value;        // `no_id` unless the operand is local
  IdVector<OperandId, BlockId> named_block;       // `no_id` unless it is a label that is defined
  IdVector<OperandId, InstructionId> user;
  IdVector<InstructionId, BlockId> block_of;
};

/// One entry of a phi.
struct Incoming {
  OperandId value;
  OperandId label;
  BlockId predecessor;  // `no_id` if the label is not defined
};

struct Function;

/// Fills in a function's def-use chains, once all its names are final. A value belongs to the first
/// local variable of its name, if variables were asked for.
void bind_values(Function&);

/// Needs Part::values.
[[nodiscard]] std::vector<Incoming> incoming_of(const Function&, const Instruction& phi);

}  // namespace graph
