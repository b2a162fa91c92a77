#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace graph {

enum class NodeId : std::uint32_t {};
enum class LineId : std::uint32_t {};

/// How much a node shows.
enum class Labels : std::uint8_t { full, names, none };

/// What to draw, in no particular format. All text is raw, and each writer escapes it; a
/// '\n' in it starts a new row.
struct Picture {
  struct Line {
    enum class Kind : std::uint8_t { code, faulty_code, fault };
    Kind kind;
    std::string_view text;
  };

  enum class Look : std::uint8_t {
    plain,
    faulty,
    missing,   // stands for a label that is not defined
    faded,     // unreachable
    external,  // its code is elsewhere
    notional,  // it is not in the program, like the common end of all paths
  };

  enum class Cycle : std::uint8_t { none, natural, irreducible };

  struct Node {
    std::string heading;
    IdRange<LineId> lines = {};
    Look look = Look::plain;
    std::uint32_t loop_depth = 0;
    bool in_tangle = false;
  };

  struct Edge {
    NodeId from;
    NodeId to;
    std::optional<std::uint32_t> position = {};  // among the block's successors
    EdgeKind kind = EdgeKind::plain;
    std::string_view caption = {};
    Cycle cycle = Cycle::none;  // that the edge closes
  };

  [[nodiscard]] static std::string text_of(const Diagnostic& fault) {
    return "error: " + printable(fault.message);
  }

  void add_fault_lines(std::span<const Diagnostic> found) {
    for (const Diagnostic& fault : found)
      lines.add({Line::Kind::fault, strings.keep(text_of(fault))});
  }

  void add_caption(Edge& edge, const std::string& more) {
    edge.caption =
        strings.keep(edge.caption.empty() ? more : std::string(edge.caption) + "\n" + more);
  }

  bool bare = false;  // no titles, fonts or colours, but for faults
  bool flows_right = false;
  std::vector<std::string> titles;
  std::vector<std::string> faults;  // those that belong to no node
  IdVector<NodeId, Node> nodes;
  IdVector<LineId, Line> lines;
  std::vector<Edge> edges;  // in the order of their `from`
  StringPool strings;
};

}  // namespace graph
