#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/malloced.h"
#include "support/span.h"

namespace graph {

/// flex counts in `int`, so a text has to stay below 2 GiB.
inline constexpr std::size_t max_source_bytes = 2'000'000'000;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// For these two, "-" is standard input.
[[nodiscard]] std::string name_of_input(const std::string& path);
/// Returns a descriptor for the caller to close. Throws Failure.
[[nodiscard]] int open_input(const std::string& path);

/// An input's name and bytes. The bytes stay where they are when a Source moves.
class Source {
 public:
  /// A text that was cut out of a file says on which line it starts there.
  Source(std::string name, std::string_view text, std::uint32_t first_line = 1);

  /// Reads a file, or standard input for "-". Throws Failure. A large file is mapped, so there is a
  /// SIGBUS if it shrinks while in use.
  [[nodiscard]] static Source load(const std::string& path);

  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] std::uint32_t first_line() const { return first_line_; }

  /// The contents, without a leading UTF-8 byte-order mark.
  [[nodiscard]] std::string_view text() const;

  /// That mark, if the file has it.
  [[nodiscard]] std::string_view mark() const { return all().substr(0, size_ - text().size()); }

 private:
  struct Unmap {
    std::size_t size;
    void operator()(char* start) const;
  };

  [[nodiscard]] std::string_view all() const {
    return {mapped_ ? mapped_.get() : bytes_.get(), size_};
  }
  void reserve(std::size_t capacity);
  bool map(int descriptor, std::size_t size);
  void read_all(int descriptor, std::size_t expected);

  std::string name_;
  Malloced<char> bytes_;                 // realloc grows a huge block without copying or zeroing it
  std::unique_ptr<char, Unmap> mapped_;  // or else this holds them
  std::size_t size_ = 0;
  std::uint32_t first_line_;
};

[[nodiscard]] inline std::string_view slice(std::string_view text, Span span) {
  return {text.data() + span.begin, span.size()};
}

/// Both count from 1, and columns count bytes.
struct Position {
  std::uint32_t line;
  std::uint32_t column;
};

/// Turns offsets into lines and columns. A line ends at LF, CRLF or a lone CR.
class Lines {
 public:
  explicit Lines(std::string_view text, std::uint32_t first_line = 1);
  explicit Lines(const Source& source) : Lines(source.text(), source.first_line()) {}

  [[nodiscard]] Position position(Offset offset) const;

  /// A line without its line end.
  [[nodiscard]] std::string_view text(std::uint32_t line) const;

 private:
  std::string_view text_;
  std::uint32_t skipped_;  // the lines before the text
  std::vector<Offset> starts_;
};

}  // namespace graph
