#pragma once

#include <vector>

#include "passes/dataflow/value_flow.h"

namespace graph::dataflow {

enum class VertexId : std::uint32_t {};

[[nodiscard]] constexpr VertexId vertex_of(InstructionId id) { return static_cast<VertexId>(id); }

/// A function's program dependence graph, after Ferrante, Ottenstein and Warren (1987).
///
/// Its first vertices are the instructions, and the next are the parameters. The rest stand for
/// sets of those, and keep the number of arcs near that of the instructions.
struct Dependences {
  std::size_t vertex_count = 0;

  // An arc leads from a vertex to one that depends on it.
  std::vector<Arc<VertexId>> sure;
  std::vector<Arc<VertexId>> doubtful;  // through memory that the two may not share
};

/// Throws TooComplex.
[[nodiscard]] Dependences find_dependences(const ValueFlow&, const Cfg&);

/// The vertex of the instruction or the parameter that makes a write.
[[nodiscard]] VertexId vertex_of_write(const ValueFlow&, AccessId);

/// Adds the arcs from the writes of memory to the reads that may see them.
void add_memory_dependences(const ValueFlow&, Dependences&);

}  // namespace graph::dataflow
