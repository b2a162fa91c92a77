#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "support/byte_search.h"
#include "support/span.h"

namespace graph::llvm {

/// A line with a hole in place of each name, number and string, as in `%_ = add i32 %_, _`. The
/// scanner cuts all lines of one shape into the same tokens, so the parser makes the same of them.
class LineShape {
 public:
  /// A statement or a function's header ends at a line end or a comment, unless the next line is
  /// indented far enough to go on with it. Of a metadata definition only the start counts, up to
  /// and with the bracket of its node.
  enum class Extent : std::uint8_t { statement, header, up_to_bracket };

  /// A line is read this many bytes at a time, and most fit in one such window.
  static constexpr unsigned window_size = 64;

  /// Takes the shape of the line that starts at `start`. Returns false if the line is too long, or
  /// too near to an end of the text.
  bool read(std::string_view text, Offset start, Extent);

  /// NULs fill it up to whole windows. Most shapes then have one size, so the processor predicts
  /// the branches that hash and compare them.
  [[nodiscard]] std::string_view text() const {
    return {shape_.data(), (size_ / window_size + 1) * window_size};
  }
  [[nodiscard]] std::uint64_t hash() const;

  /// Where the line ends in the text.
  [[nodiscard]] Offset end() const { return end_; }

  /// Turns an offset in the line, but in no hole, into a form that is the same for every line of
  /// this shape: the hole before it, and the distance from that hole. Offset 0 stays 0.
  [[nodiscard]] Offset to_relative(Offset) const;
  [[nodiscard]] Offset to_absolute(Offset relative) const {
    return anchors_[relative >> distance_bits] + (relative & distance_mask);
  }

 private:
  static constexpr std::size_t longest = 1024;  // without the holes
  static constexpr std::size_t most_anchors = 160;
  static constexpr unsigned distance_bits = 16;
  static constexpr Offset distance_mask = (1U << distance_bits) - 1;

  /// Adds the window that starts at `end_`, and returns whether it has a quote or the line's end.
  bool read_window(std::string_view text, Extent);

  /// Adds the string that starts at `end_`, and returns false if it is not closed on its line.
  bool read_string(std::string_view text);

  // A shape is taken of every line, so the arrays are not cleared first.
  std::array<char, longest + std::size_t{3} * window_size> shape_;
  std::size_t size_ = 0;
  std::array<Offset, most_anchors> anchors_;  // 0, the line's start, and the end of each hole
  std::size_t anchor_count_ = 0;
  Offset end_ = 0;
};

}  // namespace graph::llvm
