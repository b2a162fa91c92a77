#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace graph {

[[nodiscard]] inline std::string_view slice(std::string_view text, Span span) {
  return {text.data() + span.begin, span.size()};
}

/// A line ends at LF, CRLF or a lone CR.
struct TextLine {
  std::string_view text;
  std::string_view end;  // empty if the text stops without one
};

/// Takes the first line off a text.
TextLine take_line(std::string_view& text);

/// Both count from 1, and columns count bytes.
struct Position {
  std::uint32_t line;
  std::uint32_t column;
};

/// A place where bytes of the user's file, such as a colour code, were taken out of a line.
struct Cut {
  std::uint32_t line;
  std::uint32_t kept;     // the bytes that the line still has before this place
  std::uint32_t removed;  // all the bytes that it has lost up to this place
};

/// Turns offsets in a text into lines and columns of the user's file.
class Lines {
 public:
  /// `cuts` are in the order of the text, and must outlive this object.
  explicit Lines(std::string_view text, std::uint32_t first_line = 1,
                 std::span<const Cut> cuts = {});

  [[nodiscard]] Position position(Offset offset) const;

  /// The line of the text that holds an offset, without its line end.
  [[nodiscard]] Span line_at(Offset offset) const;

  /// Lines count from 1 here, whatever the first one is called. A text that ends in a line end has
  /// no line after that.
  [[nodiscard]] Span line(std::size_t number) const { return line_at(starts_[number - 1]); }
  [[nodiscard]] std::size_t count() const {
    return starts_.size() - (starts_.back() == text_.size() ? 1 : 0);
  }

  [[nodiscard]] std::string_view text() const { return text_; }

 private:
  [[nodiscard]] std::size_t index_of_line(Offset offset) const;

  std::string_view text_;
  std::uint32_t first_line_;
  std::span<const Cut> cuts_;
  std::vector<Offset> starts_;
};

}  // namespace graph
