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
    std::uint32_t count = 0;    // of the instructions that make this call
    bool is_recursive = false;  // the callee leads back to the caller

    // Where the input leaves a callee in doubt, the two above count each call that may be this one.
    std::uint32_t sure_count = 0;
    bool is_surely_recursive = false;

    [[nodiscard]] bool is_doubtful() const {
      return sure_count < count || is_recursive != is_surely_recursive;
    }
  };

  IdVector<CalleeId, Node> nodes;  // the roots, and then what they reach, as it is found
  std::vector<Edge> edges;         // by caller, and then by first call
};

/// All that `roots` reach by direct calls. A call to an alias counts for its target. Needs
/// Part::operands.
[[nodiscard]] CallGraph find_calls(const Module&, const std::vector<FunctionId>& roots);

/// The part of a graph from which direct calls lead to the `chosen` nodes. Those come first.
[[nodiscard]] CallGraph keep_callers(const CallGraph&, const std::vector<CalleeId>& chosen);

}  // namespace graph
