#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/byte_stream.h"
#include "support/encoding.h"
#include "support/line_cleaner.h"

namespace graph {

/// Reads a file of any size line by line, holding little more than one line. The lines are decoded
/// and cleaned as those of a Source are. Throws Failure.
class LineStream {
 public:
  LineStream(std::string name, ByteStream, LineCleaner::FindHeading);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The start of the text, until next() is called.
  [[nodiscard]] std::string_view start() const { return rest(); }

  /// A line without its line end, valid until the next call.
  std::optional<std::string_view> next();

  // The next two functions describe the line that next() returned last.
  [[nodiscard]] std::uint32_t line_number() const { return line_number_; }
  [[nodiscard]] std::span<const Cut> cuts() const { return cuts_; }

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  [[nodiscard]] std::string_view rest() const { return std::string_view(buffer_).substr(taken_); }
  void append(std::string_view bytes);

  /// False at the end of the file.
  bool refill();

  std::string name_;
  ByteStream bytes_;
  std::optional<Decoder> decoder_;
  LineCleaner cleaner_{""};
  std::string chunk_;
  std::string buffer_;
  std::size_t taken_ = 0;  // how many bytes of the buffer have been handed out
  std::vector<Cut> cuts_;
  std::uint32_t line_number_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace graph
