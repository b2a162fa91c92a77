#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/lines.h"

namespace graph {

/// How much of a file's start is examined to learn how the file was saved.
inline constexpr std::size_t sample_size = 65536;

/// Whether a text has a terminal's escape sequence outside its strings.
[[nodiscard]] bool has_colour_codes(std::string_view text);

/// Removes from each line what a terminal, a CI service or a mail program has added: colour codes,
/// a timestamp, and a margin that all lines share, such as an indent or "> ".
class LineCleaner {
 public:
  /// Learns from the start of a file whether its lines have timestamps, and what their margin is.
  explicit LineCleaner(std::string_view start);

  [[nodiscard]] bool removes_prefixes() const { return has_timestamps_ || !margin_.empty(); }

  /// Returns the clean line, which is valid until the next call, and adds its cuts to `cuts`.
  std::string_view clean(std::string_view line, std::uint32_t number, std::vector<Cut>& cuts);

 private:
  std::string_view without_colour(std::string_view line);
  [[nodiscard]] std::size_t size_of_prefix(std::string_view line) const;
  [[nodiscard]] bool most_lines_have_timestamps(std::string_view sample);
  [[nodiscard]] std::string find_margin(std::string_view sample);

  std::string plain_;             // the latest line that had colour codes, without them
  std::vector<Cut> colour_cuts_;  // of the latest line
  bool has_colour_ = false;       // once a line shows that, strings lose their escape sequences too
  bool has_timestamps_ = false;
  std::string margin_;  // any digit in it stands for any other
};

}  // namespace graph
