#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph {

enum class NodeId : std::uint32_t {};
enum class LineId : std::uint32_t {};

/// How much a node shows.
enum class Labels : std::uint8_t { full, names, none };

/// What to draw, in no particular format. All text is raw; each writer escapes it.
struct Picture {
  struct Line {
    enum class Kind : std::uint8_t { code, faulty_code, fault };
    Kind kind;
    std::string_view text;  // code may hold '\n'
  };

  enum class Look : std::uint8_t {
    plain,
    faulty,
    missing,  // stands for a label that is not defined
  };

  struct Node {
    std::string heading;
    IdRange<LineId> lines = {};
    Look look = Look::plain;
  };

  struct Edge {
    NodeId from;
    NodeId to;
    std::optional<std::uint32_t> position = {};  // among the block's successors
    EdgeKind kind = EdgeKind::plain;
    std::string_view caption = {};
  };

  bool bare = false;  // no titles, fonts or colours, but for faults
  std::vector<std::string> titles;
  std::vector<std::string> faults;  // those that belong to no node
  IdVector<NodeId, Node> nodes;
  IdVector<LineId, Line> lines;
  std::vector<Edge> edges;  // in the order of their `from`
  StringPool strings;
};

}  // namespace graph
