#pragma once

#include "passes/dataflow/dependences.h"

// Weiser, "Program Slicing" (1981), as a search of the dependence graph.
namespace graph::dataflow {

/// For each value, the vertices that give it its value. For a variable in memory those include the
/// instructions that write it.
[[nodiscard]] IdVector<ValueId, std::vector<VertexId>> find_definers(const ValueFlow&);

/// The instructions that write a global, or else those that read it.
[[nodiscard]] std::vector<VertexId> find_users(const ValueFlow&, GlobalId, bool wants_writes);

enum class Membership : std::uint8_t { outside, doubtful, sure };

/// The instructions that the criterion depends on or, going forward, those that depend on it. The
/// criterion's own are among them.
[[nodiscard]] IdVector<InstructionId, Membership> slice(const Function&, const Dependences&,
                                                        const std::vector<VertexId>& criterion,
                                                        Direction);

}  // namespace graph::dataflow
