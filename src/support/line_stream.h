#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/descriptor.h"

namespace graph {

/// Reads a file of any size line by line, holding little more than one line. Throws Failure.
class LineStream {
 public:
  /// "-" is standard input.
  explicit LineStream(const std::string& path);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The first bytes, until next() is called.
  [[nodiscard]] std::string_view start() const { return rest_; }

  /// A line without its LF or CRLF, valid until the next call.
  std::optional<std::string_view> next();

  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  /// False at the end of the file.
  bool refill();

  std::string name_;
  Descriptor file_;
  std::string buffer_;
  std::string_view rest_;
  std::uint64_t line_number_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace graph
