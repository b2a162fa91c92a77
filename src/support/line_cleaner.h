#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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
/// a timestamp, and a margin such as an indent, "> " or "web-1 | ".
class LineCleaner {
 public:
  /// For a line that heads a section, the size of the text before the heading; else `npos`.
  using FindHeading = std::size_t (*)(std::string_view line);

  /// Learns from the start of a file whether its lines have timestamps, and what their margin is.
  explicit LineCleaner(std::string_view start);

  /// The same for a file of sections, as a log is. The text before a heading is removed, and is the
  /// margin of that section if the next line starts like it.
  LineCleaner(std::string_view start, FindHeading);

  [[nodiscard]] bool removes_prefixes() const { return has_timestamps_ || !margin_.empty(); }

  /// Returns the clean line, which is valid until the next call, and adds its cuts to `cuts`.
  std::string_view clean(std::string_view line, std::uint32_t number, std::vector<Cut>& cuts);

 private:
  std::string_view without_colour(std::string_view line);
  std::size_t size_of_margin(std::string_view line);
  [[nodiscard]] bool most_lines_have_timestamps(std::string_view sample);
  [[nodiscard]] std::string find_margin(std::string_view sample);
  [[nodiscard]] bool all_lines_have(std::string_view margin, std::string_view sample);
  std::optional<std::string_view> take_content(std::string_view& sample);

  std::string plain_;             // the latest line that had colour codes, without them
  std::vector<Cut> colour_cuts_;  // where the latest line had colour codes
  bool has_colour_ = false;       // once set, escape sequences are removed from strings too
  bool has_timestamps_ = false;
  FindHeading find_heading_ = nullptr;
  std::string margin_;  // a number in it stands for any other
  bool follows_heading_ = false;
};

}  // namespace graph
