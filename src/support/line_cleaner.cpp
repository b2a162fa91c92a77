#include "support/line_cleaner.h"

#include <algorithm>
#include <optional>

#include "support/text.h"

namespace graph {
namespace {

constexpr char escape = '\033';
constexpr std::string_view digits = "0123456789";

/// The first place at or after `at` whose byte is not in `set`.
std::size_t skip(std::string_view text, std::size_t at, std::string_view set) {
  return std::min(text.find_first_not_of(set, at), text.size());
}

// Colour codes

/// The size of the ECMA-48 escape sequence that a text starts with, or 0 if it is malformed.
std::size_t size_of_escape_sequence(std::string_view text) {
  const std::string_view kind = text.substr(1, 1);
  if (kind == "]") {  // a link or a window's title
    const std::size_t end = text.find_first_of("\a\033", 2);
    if (end == std::string_view::npos) return 0;
    return text[end] == '\a' ? end + 1 : text.substr(end, 2) == "\033\\" ? end + 2 : 0;
  }
  if (kind == "(") return text.size() > 2 ? 3 : 0;  // `tput sgr0` chooses a character set too
  if (kind != "[") return 0;
  const std::size_t last = skip(text, 2, "0123456789:;?");
  return last < text.size() && is_letter(text[last]) ? last + 1 : 0;
}

/// A string constant may hold an escape sequence of its own. A highlighter would have coloured
/// something before that string, so the line's first sequence decides.
bool is_coloured(std::string_view line) {
  const std::size_t first = line.find(escape);
  if (first == std::string_view::npos || size_of_escape_sequence(line.substr(first)) == 0)
    return false;
  const std::string_view before = line.substr(0, first);
  return std::count(before.begin(), before.end(), '"') % 2 == 0;
}

// Timestamps

bool is_alike(char a, char b) { return a == b || (is_digit(a) && is_digit(b)); }

/// How many bytes two texts have in common at their start, if any digit equals any other.
std::size_t size_alike(std::string_view a, std::string_view b) {
  const auto end = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), is_alike).first;
  return static_cast<std::size_t>(end - a.begin());
}

bool starts_like(std::string_view text, std::string_view pattern) {
  return size_alike(text, pattern) == pattern.size();
}

/// Where a line's time of day ends, as in `2026-01-15T10:23:45.123Z` or `[10:23:45]`, or else 0. A
/// date or a job's name may come before the time, but a string or a comment may not.
std::size_t end_of_time_of_day(std::string_view line) {
  constexpr std::size_t reach = 200;
  line = line.substr(0, line.substr(0, reach).find_first_of("\";"));
  for (std::size_t colon = 0; (colon = line.find(':', colon + 1)) != std::string_view::npos;) {
    if (!starts_like(line.substr(colon - 1), "0:00:00")) continue;
    // A place in the source, such as `solve.f90:12:34`, has a letter before its first number.
    const std::size_t before = line.find_last_not_of(digits, colon - 1);
    if (before != std::string_view::npos && is_letter(line[before]) && line[before] != 'T')
      continue;
    return skip(line, skip(line, colon, "0123456789:.,+-Z"), "])");
  }
  return 0;
}

/// Where the seconds since a start end, as in `[   12.345]` or Docker's `#8 12.34`, or else 0.
std::size_t end_of_elapsed_time(std::string_view line) {
  const std::size_t step = starts_like(line, "#0") ? skip(line, 1, digits) : 0;
  const std::size_t whole = skip(line, step, "[+ ");
  const std::size_t point = skip(line, whole, digits);
  if (point == whole || !starts_like(line.substr(point), ".0")) return 0;
  const std::size_t end = skip(line, point + 1, "0123456789s]");
  return end == line.size() || line[end] == ' ' || line[end] == '\t' ? end : 0;
}

std::size_t size_of_timestamp(std::string_view line) {
  const std::size_t end = end_of_time_of_day(line);
  if (end == 0) return end_of_elapsed_time(line);
  // GitLab goes on with the stream's number and kind, and a plus sign for a continued line.
  for (const std::string_view stream : {" 00O ", " 00E ", " 00O+", " 00E+"})
    if (starts_like(line.substr(end), stream)) return end + stream.size();
  return end;
}

// Margins

/// The start of a line that could be a margin: blanks, quotation marks, numbers, and tags such as
/// `INFO` or `[build]`. Empty if the line has nothing else, since it then tells nothing.
std::optional<std::string_view> possible_margin(std::string_view line) {
  constexpr std::string_view marks = " \t>|:+-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::size_t end = skip(line, 0, marks);
  while (line.substr(end).starts_with('[') && line.find(']', end) != std::string_view::npos)
    end = skip(line, line.find(']', end) + 1, marks);
  if (end == line.size()) return std::nullopt;
  return line.substr(0, end);
}

}  // namespace

bool has_colour_codes(std::string_view text) {
  for (std::size_t at = 0; (at = text.find(escape)) != std::string_view::npos;) {
    text.remove_prefix(text.find_last_of("\r\n", at) + 1);
    if (is_coloured(take_line(text).text)) return true;
  }
  return false;
}

LineCleaner::LineCleaner(std::string_view start) {
  const std::string_view sample = start.substr(0, sample_size);
  has_timestamps_ = most_lines_have_timestamps(sample);
  margin_ = find_margin(sample);
}

bool LineCleaner::most_lines_have_timestamps(std::string_view sample) {
  constexpr std::size_t enough_lines = 100;
  std::size_t lines = 0;
  std::size_t stamped = 0;
  while (!sample.empty() && lines < enough_lines) {
    const std::string_view line = without_colour(take_line(sample).text);
    if (!line.empty()) ++lines;
    if (size_of_timestamp(line) > 0) ++stamped;
  }
  return 2 * stamped > lines;
}

std::string LineCleaner::find_margin(std::string_view sample) {
  std::optional<std::string> margin;
  while (!sample.empty() && margin != "") {
    const std::string_view line = without_colour(take_line(sample).text);
    const std::size_t stamp = has_timestamps_ ? size_of_timestamp(line) : 0;
    const std::optional<std::string_view> own = possible_margin(line.substr(stamp));
    if (!own || (has_timestamps_ && stamp == 0)) continue;
    const std::string_view shared = margin ? own->substr(0, size_alike(*own, *margin)) : *own;
    margin = shared.substr(0, shared.find_last_of(" \t") + 1);
  }
  return margin.value_or("");
}

std::string_view LineCleaner::without_colour(std::string_view line) {
  colour_cuts_.clear();
  has_colour_ = has_colour_ || is_coloured(line);
  if (!has_colour_ || line.find(escape) == std::string_view::npos) return line;
  plain_.clear();
  std::uint32_t removed = 0;
  for (std::size_t at = 0; (at = line.find(escape)) != std::string_view::npos;) {
    const std::size_t size = size_of_escape_sequence(line.substr(at));
    const std::size_t kept = size == 0 ? at + 1 : at;
    plain_.append(line.substr(0, kept));
    line.remove_prefix(kept + size);
    removed += static_cast<std::uint32_t>(size);
    colour_cuts_.push_back({0, static_cast<std::uint32_t>(plain_.size()), removed});
  }
  return plain_.append(line);
}

std::size_t LineCleaner::size_of_prefix(std::string_view line) const {
  const std::size_t stamp = has_timestamps_ ? size_of_timestamp(line) : 0;
  if (has_timestamps_ && stamp == 0) return 0;
  // An empty line may have lost the end of its margin, as blanks at a line's end often are.
  const std::size_t alike = size_alike(line.substr(stamp), margin_);
  return alike == margin_.size() || stamp + alike == line.size() ? stamp + alike : stamp;
}

std::string_view LineCleaner::clean(std::string_view line, std::uint32_t number,
                                    std::vector<Cut>& cuts) {
  line = without_colour(line);
  const auto prefix = static_cast<std::uint32_t>(removes_prefixes() ? size_of_prefix(line) : 0);
  if (prefix > 0) cuts.push_back({number, 0, prefix});
  for (const Cut& cut : colour_cuts_)
    cuts.push_back({number, cut.kept - std::min(cut.kept, prefix), cut.removed + prefix});
  return line.substr(prefix);
}

}  // namespace graph
