#pragma once

#include <cstdint>
#include <vector>

#include "ast/module.h"

namespace graph {

enum class CalleeId : std::uint32_t {};

struct CallGraph {
  enum class Kind : std::uint8_t {
    defined,
    external,  // it has no body in this module
    indirect,  // one node stands for whatever is called through a pointer
  };

  struct Node {
    Kind kind;
    Name name = {};
    FunctionId body = no_id<FunctionId>;
  };

  struct Edge {
    CalleeId from;
    CalleeId to;
    std::uint32_t count = 1;    // of the instructions that make this call
    bool is_recursive = false;  // the callee leads back to the caller
  };

  IdVector<CalleeId, Node> nodes;  // the roots, and then what they reach, as it is found
  std::vector<Edge> edges;         // by caller, and then by first call
};

/// All that `roots` reach by direct calls. A call to an alias counts for its target. Needs
/// Depth::operands.
[[nodiscard]] CallGraph find_calls(const Module&, const std::vector<FunctionId>& roots);

}  // namespace graph
