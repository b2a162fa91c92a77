#pragma once

#include "passes/dataflow/bit_sets.h"
#include "passes/dataflow/solver.h"

namespace graph::dataflow {

/// An analysis whose facts are sets that hold on some path, and whose nodes each remove some
/// members and add others.
template <class Member, Direction its_direction>
struct GenKill {
  using Fact = BitSet;
  static constexpr Direction direction = its_direction;

  GenKill(BitSets<Member>& its_sets, std::size_t nodes) : sets(its_sets), gen(nodes), kill(nodes) {}

  static Fact bottom() { return empty_set; }
  static Fact boundary() { return empty_set; }
  Fact join(Fact a, Fact b) { return sets.unite(a, b); }
  Fact transfer(BlockId node, Fact fact) {
    return sets.unite(gen[node], sets.subtract(fact, kill[node]));
  }

  BitSets<Member>& sets;
  IdVector<BlockId, BitSet> gen;
  IdVector<BlockId, BitSet> kill;
};

}  // namespace graph::dataflow
