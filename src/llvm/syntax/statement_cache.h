#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "llvm/syntax/line_shape.h"
#include "llvm/syntax/statement.h"

namespace graph::llvm {

/// Remembers what the parser made of each shape of line. About 98% of the lines that a compiler
/// prints have a shape that came before, and these need not be scanned and parsed again.
///
/// The cache knows no opcode and no rule of the grammar. It is exact because the grammar has no
/// conflicts: a token that can start a statement never continues the one before. If a line does
/// continue a recalled statement, the parser meets a syntax error, and the text is parsed again
/// without the cache.
class StatementCache {
 public:
  /// `end` is where the statement's last token ends. Only one that fills its line is kept.
  void learn(std::string_view text, const Statement&, Offset end);

  /// Whether recall() would find the line that starts at `start`.
  [[nodiscard]] bool knows(std::string_view text, Offset start, LineShape::Extent);

  /// Fills in the statement that starts at `start` and returns its end, or returns 0 if its shape
  /// is not known.
  Offset recall(std::string_view text, Offset start, LineShape::Extent, Statement&);

  /// How many statements have been recalled.
  [[nodiscard]] std::size_t hits() const { return hits_; }

 private:
  struct Entry {
    std::uint64_t hash;
    std::string shape;
    Statement statement;  // with relative offsets
  };

  /// The slot that has the shape, or else the empty one where it would go.
  [[nodiscard]] std::uint32_t& slot_of(std::uint64_t hash, std::string_view shape);
  [[nodiscard]] const Entry* find(std::string_view text, Offset start, LineShape::Extent);
  void grow();

  LineShape line_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_ =
      std::vector<std::uint32_t>(64);  // an entry's index plus 1, or 0
  std::uint32_t last_found_ = 0;       // as in a slot
  std::size_t hits_ = 0;
};

}  // namespace graph::llvm
