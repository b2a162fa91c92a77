#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"
#include "passes/diff/change.h"
#include "passes/symbols.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace graph {

enum class NodeId : std::uint32_t {};
enum class LineId : std::uint32_t {};
enum class MarkId : std::uint32_t {};
enum class DetailId : std::uint32_t {};

/// How much a node shows.
enum class Labels : std::uint8_t { full, names, none };

/// How to draw the graphs of one input.
struct RenderOptions {
  std::string_view file;
  Labels labels = Labels::full;
  bool is_detailed = false;          // the format can show what Depth::remarks reads
  const Symbols* symbols = nullptr;  // with these, an alias stands for its target
};

/// What to draw, in no particular format. All text is raw, and each writer escapes it; a
/// '\n' in it starts a new row.
struct Picture {
  static constexpr std::uint32_t none = UINT32_MAX;

  enum class Kind : std::uint8_t { flow, tree, calls };

  /// What a list of pictures says of this one.
  struct Subject {
    std::string_view file;
    std::string name;
    std::size_t blocks = 0;
    std::size_t instructions = 0;
    bool is_faulty = false;
    std::string_view genre = {};  // unless it is a control-flow graph
    Change change = Change::none;
    std::optional<std::size_t> step = {};  // in a timeline
    std::string_view pass = {};
    bool is_part = false;  // of its function
  };

  /// A token of a line. Its target is a value's number, a label's node or an index in `globals`.
  struct Mark {
    Span span;
    CodeToken::Kind kind;
    std::uint32_t target = none;
  };

  struct Detail {
    IdRange<MarkId> marks;
    SourcePlace place;
    std::uint32_t defines = none;
  };

  struct Line {
    enum class Kind : std::uint8_t { code, faulty_code, fault, added, removed, doubt };
    Kind kind;
    std::string_view text;
    DetailId detail = no_id<DetailId>;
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
    bool is_irreducible = false;
    NodeId dominator = no_id<NodeId>;
    Change change = Change::none;
    std::uint32_t key = none;  // that a block keeps through a timeline
  };

  struct Edge {
    NodeId from;
    NodeId to;
    std::optional<std::uint32_t> position = {};  // among the block's successors
    EdgeKind kind = EdgeKind::plain;
    std::string_view caption = {};
    Cycle cycle = Cycle::none;  // that the edge closes, as the last row of its caption says
    float share = unknown_share;
    Change change = Change::none;

    [[nodiscard]] std::string_view caption_less_cycle() const {
      if (cycle == Cycle::none) return caption;
      const std::size_t end = caption.rfind('\n');
      return caption.substr(0, end == std::string_view::npos ? 0 : end);
    }

    [[nodiscard]] std::string_view caption_of_cycle() const {
      return cycle == Cycle::none ? "" : caption.substr(caption.rfind('\n') + 1);
    }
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

  void sort_edges() {
    std::stable_sort(edges.begin(), edges.end(),
                     [](const Edge& a, const Edge& b) { return a.from < b.from; });
  }

  /// The names in a call graph are wide, and the callees many.
  [[nodiscard]] bool flows_right() const { return kind == Kind::calls; }

  Kind kind = Kind::flow;
  bool bare = false;  // no titles, fonts or colours, but for faults
  bool is_detailed = false;
  bool shows_changes = false;
  std::vector<std::string> titles;
  std::vector<std::string> remarks;  // what a reader must know, so a bare picture shows them too
  std::vector<std::string> faults;   // those that belong to no node
  IdVector<NodeId, Node> nodes;
  IdVector<LineId, Line> lines;
  std::vector<Edge> edges;  // in the order of their `from`
  StringPool strings;

  // Only in a detailed picture
  Subject subject;
  const Symbols* symbols = nullptr;
  IdVector<DetailId, Detail> details;
  IdVector<MarkId, Mark> marks;
  std::vector<std::pair<std::string, std::uint32_t>> parameters;  // each with its value's number
  std::vector<std::string> globals;
  std::uint32_t value_count = 0;
};

}  // namespace graph
