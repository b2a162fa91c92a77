#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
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
/// continue a recalled statement, the parser meets a syntax error, and the piece is parsed again
/// without the cache.
///
/// All threads share one cache. An entry never changes or moves, so only learning takes a lock.
class StatementCache {
 public:
  explicit StatementCache(std::size_t text_size);

  /// `end` is where the statement's last token ends. Only one that fills its line is kept.
  void learn(std::string_view text, const Statement&, Offset end);

  /// Whether recall() would find the line that starts at `start`.
  [[nodiscard]] bool knows(std::string_view text, Offset start, LineShape::Extent) const;

  /// Fills in the statement that starts at `start` and returns its end, or returns 0 if its shape
  /// is not known.
  Offset recall(std::string_view text, Offset start, LineShape::Extent, Statement&) const;

 private:
  struct Entry {
    std::uint64_t hash;
    std::string shape;
    Statement statement;  // with relative offsets
  };

  struct Probe {
    std::size_t slot;    // the one that has the shape, or else the empty one where it would go
    const Entry* entry;  // null in the second case
  };

  [[nodiscard]] Probe probe(const LineShape&) const;
  [[nodiscard]] const Entry* find(const LineShape&, LineShape::Extent) const;

  std::vector<std::atomic<std::uint16_t>> slots_;  // an entry's index plus 1, or 0
  std::vector<Entry> entries_;                     // with room for all from the start
  std::mutex mutex_;                               // guards changes to both
};

}  // namespace graph::llvm
