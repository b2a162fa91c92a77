// A dominator tree or a call graph as an indented tree.
#include <deque>

#include "output/writers/text_rows.h"

namespace graph {
namespace {

/// What lies deeper is written further down as a tree of its own, so that rows stay short.
constexpr std::size_t deepest_branch = 24;

class TreeWriter {
 public:
  TreeWriter(const Picture& picture, const TextPen& pen, std::string& out)
      : picture_(picture),
        pen_(pen),
        out_(out),
        branches_(picture.nodes.size()),
        has_parent_(picture.nodes.size(), false),
        states_(picture.nodes.size(), State::unseen) {
    for (const Picture::Edge& edge : picture.edges) {
      branches_[picture.grows_from_callees ? edge.to : edge.from].push_back(&edge);
      if (edge.from != edge.to) has_parent_[child_of(edge)] = true;
    }
  }

  /// The functions of a cycle may all have callers, so the roots do not reach every node.
  void write() {
    for (const bool takes_any : {false, true}) {
      for (const NodeId id : picture_.nodes.ids()) {
        if (states_[id] != State::unseen || (has_parent_[id] && !takes_any)) continue;
        for (postponed_.push_back(id); !postponed_.empty(); postponed_.pop_front()) {
          const NodeId root = postponed_.front();
          const bool is_continued = states_[root] == State::postponed;
          write_node(
              root, "", "",
              is_continued ? std::vector<std::string>{"continued"} : std::vector<std::string>{}, 0);
        }
      }
    }
  }

 private:
  enum class State : std::uint8_t { unseen, postponed, written };

  [[nodiscard]] NodeId child_of(const Picture::Edge& edge) const {
    return picture_.grows_from_callees ? edge.from : edge.to;
  }

  // NOLINTBEGIN(misc-no-recursion): the depth is limited
  void write_node(NodeId id, const std::string& start, const std::string& margin,
                  std::vector<std::string> remarks, std::size_t depth) {
    states_[id] = State::written;
    out_ += start + pen_.heading(picture_, id, "", std::move(remarks)) + '\n';
    const std::vector<const Picture::Edge*>& branches = branches_[id];
    for (const std::string& row : pen_.code(picture_, id))
      out_.append(margin).append(branches.empty() ? "  " : pen_.glyph("│ ", "| ")).append(row) +=
          '\n';
    for (const Picture::Edge* const& edge : branches)
      write_branch(*edge, margin, &edge == &branches.back(), depth + 1);
  }

  void write_branch(const Picture::Edge& edge, const std::string& margin, bool is_last,
                    std::size_t depth) {
    const NodeId id = child_of(edge);
    const std::string start =
        margin + std::string(is_last ? pen_.glyph("╰─", "`-") : pen_.glyph("├─", "|-")) + ' ';
    std::vector<std::string> remarks;
    for (const std::string_view text : {edge.caption, edge.mark_label})
      if (!text.empty()) remarks.emplace_back(text);
    if (edge.kind == EdgeKind::doubtful && edge.caption.empty()) remarks.emplace_back("doubtful");
    if (states_[id] == State::unseen && (depth < deepest_branch || branches_[id].empty()))
      return write_node(id, start, margin + std::string(is_last ? "   " : pen_.glyph("│  ", "|  ")),
                        std::move(remarks), depth);
    if (states_[id] == State::unseen) {
      states_[id] = State::postponed;
      postponed_.push_back(id);
    }
    if (!branches_[id].empty())
      remarks.emplace_back(states_[id] == State::postponed ? "see below" : "see above");
    out_ += start + pen_.heading(picture_, id, "", std::move(remarks)) + '\n';
  }
  // NOLINTEND(misc-no-recursion)

  const Picture& picture_;
  const TextPen& pen_;
  std::string& out_;
  IdVector<NodeId, std::vector<const Picture::Edge*>> branches_;
  IdVector<NodeId, bool> has_parent_;
  IdVector<NodeId, State> states_;
  std::deque<NodeId> postponed_;
};

}  // namespace

void write_tree(const Picture& picture, const TextPen& pen, std::string& out) {
  TreeWriter(picture, pen, out).write();
}

}  // namespace graph
