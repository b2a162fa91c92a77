#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"
#include "output/model/annotations.h"
#include "output/model/render_options.h"
#include "passes/diff/change.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace graph {

enum class NodeId : std::uint32_t {};
enum class LineId : std::uint32_t {};
enum class TokenId : std::uint32_t {};
enum class DetailId : std::uint32_t {};

[[nodiscard]] inline MarkSet marks_for(Change change) {
  constexpr auto marks =
      std::to_array<MarkSet>({{}, {Mark::added}, {Mark::removed}, {Mark::changed}});
  return marks[static_cast<std::size_t>(change)];
}

/// What to draw, in no particular format. All text is raw, and each writer escapes it; a '\n' in it
/// starts a new row. What analyses found is here only as marks, weights and text.
struct Picture {
  static constexpr std::uint32_t none = UINT32_MAX;

  enum class Kind : std::uint8_t { flow, tree, calls };

  /// The `graph_kind` of the picture that has a node for each changed global, type and so on.
  static constexpr std::string_view outside_functions = "outside functions";

  /// What the page's list of functions says about this picture.
  struct ListEntry {
    std::string_view file;
    std::string name;
    std::size_t blocks = 0;
    std::size_t instructions = 0;
    bool is_faulty = false;
    std::string_view graph_kind = {};  // such as "dominator tree"; empty for a control-flow graph
    Change change = Change::none;
    std::optional<std::size_t> step = {};  // its number in a timeline
    std::string_view pass = {};
    bool is_part = false;              // The picture shows only a part of its function.
    std::string_view gone_after = {};  // on a last step, the pass that deleted the function
    std::string_view old_file = {};    // in a comparison of two files; `file` is then the new one
    std::optional<double> heat = {};   // as in Annotations
  };

  /// A token of a line. Its target is a value's number, a label's node or an index in `globals`.
  struct Token {
    Span span;
    CodeToken::Kind kind;
    std::uint32_t target = none;
  };

  /// What a detailed picture knows about an instruction's line.
  struct Detail {
    IdRange<TokenId> tokens;
    IdRange<PlaceId> places = {};  // as in an InliningChain
    std::uint32_t defines = none;
    InstructionId instruction = no_id<InstructionId>;
  };

  struct Line {
    enum class Kind : std::uint8_t { code, annotation, faulty_code, fault, added, removed };

    /// The marks that annotations gave the line, and the one that its kind implies.
    [[nodiscard]] MarkSet all_marks() const {
      static constexpr auto implied = std::to_array<MarkSet>(
          {{}, {}, {Mark::faulty_code}, {Mark::fault_message}, {Mark::added}, {Mark::removed}});
      MarkSet all = marks;
      all.add(implied[static_cast<std::size_t>(kind)]);
      return all;
    }

    Kind kind;
    std::string_view text;
    DetailId detail = no_id<DetailId>;
    MarkSet marks = {};
  };

  struct Node {
    /// A fault has to stand out, so a block that has one is never faded.
    void add_marks(MarkSet more) {
      marks.add(marks.has(Mark::faulty) ? more.without(fading_marks) : more);
    }

    std::string heading;
    IdRange<LineId> lines = {};
    MarkSet marks = {};
    NodeId immediate_dominator = no_id<NodeId>;  // The page lets the reader walk up this tree.
    std::uint32_t key = none;                    // A block keeps its key through a timeline.
    std::optional<double> frequency = {};        // These two are as in Annotation.
    Rarity rarity = Rarity::none;
    std::string_view symbol = {};  // of the function that a node of a call graph stands for
  };

  struct Edge {
    NodeId from;
    NodeId to;
    std::optional<std::uint32_t> position = {};  // among the block's successors
    EdgeKind kind = EdgeKind::plain;
    std::string_view caption = {};
    MarkSet marks = {};
    std::string_view mark_label = {};  // as in Annotation
    std::optional<float> weight = {};
    double frequency = 0;
    bool is_annotated = false;  // An analysis has added to its caption.
  };

  /// The marks to show on an edge. It fades with the block that it leaves. If it leads nowhere, or
  /// was added or removed, that is all that it shows.
  [[nodiscard]] MarkSet marks_of(const Edge& edge) const {
    if (nodes[edge.to].marks.has(Mark::missing)) return {Mark::missing};
    if (const MarkSet change = edge.marks.among(change_marks); !change.empty()) return change;
    MarkSet marks = edge.marks;
    marks.add(nodes[edge.from].marks.among(fading_marks));
    return marks;
  }

  [[nodiscard]] static std::string text_of(const Diagnostic& fault) {
    return "error: " + printable(fault.message);
  }

  void add_fault_lines(std::span<const Diagnostic> found) {
    for (const Diagnostic& fault : found)
      lines.add({Line::Kind::fault, strings.keep(text_of(fault))});
  }

  void sort_edges() {
    std::stable_sort(edges.begin(), edges.end(),
                     [](const Edge& a, const Edge& b) { return a.from < b.from; });
  }

  /// A call graph flows right, because its names are wide and a function has many callees.
  [[nodiscard]] bool flows_right() const { return kind == Kind::calls; }

  /// The nodes of a list are not blocks, and no edges join them.
  [[nodiscard]] bool is_list() const { return list_entry.graph_kind == outside_functions; }

  Kind kind = Kind::flow;
  bool bare = false;  // It has no titles, fonts or colours, except those of faults and doubts.
  bool is_detailed = false;
  bool shows_changes = false;
  bool fades_lines = false;
  bool grows_from_callees = false;  // As a tree, a call graph then has the callers as branches.
  std::vector<std::string> titles;
  std::vector<std::string> notes;   // A reader must know these, so a bare picture shows them too.
  std::vector<std::string> faults;  // those that belong to no node
  IdVector<NodeId, Node> nodes;
  IdVector<LineId, Line> lines;
  std::vector<Edge> edges;  // in the order of their `from`
  StringPool strings;

  // Only a detailed picture has the rest.
  ListEntry list_entry;
  const Symbols* symbols = nullptr;
  std::vector<ListedLoop> loops;
  std::vector<SourceExcerpt> excerpts;
  std::shared_ptr<const ValueLinks> links;  // With these, a value's number is its ValueId.
  IdVector<PlaceId, SourcePlace> places;
  IdVector<DetailId, Detail> details;
  IdVector<TokenId, Token> tokens;
  std::vector<std::pair<std::string, std::uint32_t>> parameters;  // each with its value's number
  std::vector<std::string> globals;
  std::uint32_t value_count = 0;
};

}  // namespace graph
