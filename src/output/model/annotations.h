#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"
#include "output/model/marks.h"
#include "output/model/value_links.h"
#include "passes/loops.h"
#include "passes/rare_blocks.h"

// What analyses have to say about one function, in no particular format. Every writer shows it.
// docs/adding-a-pass.md has an example.
namespace graph {

/// A row of the page's list of loops.
struct ListedLoop {
  Loop loop;
  SourcePlace place;  // Its line is 0 if the input does not say.
};

/// The text, the weight and the marks of one block, instruction or edge.
struct Annotation {
  enum class Position : std::uint8_t { before, after };

  struct Text {
    std::string text;
    Position position;
    Mark mark;
  };

  /// A block or an instruction shows the text as a row before or after its code, and `mark` gives
  /// that row its style. An edge shows the text in its caption. Any bytes are safe to pass.
  void add_text(std::string_view text, Position = Position::after, Mark mark = Mark::comment);

  std::vector<Text> texts;

  /// From 0 to 1. A heavier edge is thicker, and a heavier block or instruction has a deeper shade.
  std::optional<float> weight;

  MarkSet marks;

  /// A word that explains an edge's marks, such as "back". DOT and Mermaid print it under the
  /// caption, while SVG and the page show it when the pointer is on the edge.
  std::string mark_label;

  /// How often a block or an edge runs in one call. The layout keeps the hottest path straight.
  std::optional<double> frequency;

  Rarity rarity = Rarity::none;  // The page can fold a rare block away.
};

/// Consecutive lines of a source file, which are printable.
struct SourceExcerpt {
  std::string_view file;
  std::uint32_t first_line;
  std::vector<std::string> lines;
};

/// An annotation for each id of one kind. Most functions have none, so the table takes no memory
/// until an analysis writes to it.
template <class Id>
class AnnotationTable {
 public:
  explicit AnnotationTable(std::size_t size) : size_(size) {}

  Annotation& operator[](Id id) {
    if (entries_.empty()) entries_ = IdVector<Id, Annotation>(size_);
    return entries_[id];
  }

  /// Null if nothing at all was written to the table.
  [[nodiscard]] const Annotation* find(Id id) const {
    return entries_.empty() ? nullptr : &entries_[id];
  }

 private:
  std::size_t size_;
  IdVector<Id, Annotation> entries_;
};

struct Annotations {
  explicit Annotations(const Function& function)
      : blocks(function.blocks.size()),
        instructions(function.instructions.size()),
        edges(function.successors.size()) {}

  AnnotationTable<BlockId> blocks;
  AnnotationTable<InstructionId> instructions;
  AnnotationTable<SuccessorId> edges;
  std::vector<std::string> notes;  // about the whole function, to stand under its title

  // The page shows these beside the graph.
  std::vector<ListedLoop> loops;
  std::vector<SourceExcerpt> excerpts;
  std::optional<double> heat;  // how many instructions the function executes
  std::shared_ptr<const ValueLinks> links;
};

}  // namespace graph
