#include "support/line_cleaner.h"

#include <algorithm>
#include <optional>
#include <utility>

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
  if (kind == "]" || kind == "_") {  // a link, a window's title, or Buildkite's timestamp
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
  const auto ends = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), is_alike);
  return static_cast<std::size_t>(ends.first - a.begin());
}

bool starts_like(std::string_view text, std::string_view pattern) {
  return size_alike(text, pattern) == pattern.size();
}

/// Where a line's time of day ends, as in `2026-01-15T10:23:45.123Z` or `[10:23:45]`, or else 0. A
/// date or a job's name may come before the time, but a string or a comment may not.
std::size_t end_of_time_of_day(std::string_view line) {
  constexpr std::size_t reach = 200;
  line = line.substr(0, line.substr(0, reach).find_first_of("\";#{"));
  line = line.substr(0, line.find("//"));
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

/// Where a number ends that starts at `at`, perhaps after blanks that pad it; else `at`.
std::size_t end_of_number(std::string_view text, std::size_t at) {
  const std::size_t first = skip(text, at, " ");
  const std::size_t end = skip(text, first, digits);
  return end > first ? end : at;
}

/// How much of a line is the margin; `npos` if the line lacks it. An empty line may have lost the
/// margin's end, as blanks at a line's end often are.
std::size_t match_margin(std::string_view line, std::string_view margin) {
  std::size_t at = 0;
  for (std::size_t next = 0; next < margin.size() && at < line.size();) {
    const std::size_t number_end = end_of_number(margin, next);
    if (number_end > next && end_of_number(line, at) > at) {
      at = end_of_number(line, at);
      next = number_end;
    } else if (line[at++] != margin[next++]) {
      return std::string_view::npos;
    }
  }
  return at;
}

/// Compilers print some lines in the first column only, so the text before one may be a margin.
std::optional<std::string_view> text_before_outermost(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  std::size_t at = line.ends_with('}') ? line.size() - 1 : std::string_view::npos;
  for (const std::string_view start : {"; ModuleID = ", "source_filename = ", ";; Function ",
                                       "# Machine code for function ", "tracksRegLiveness: "})
    at = std::min(at, line.find(start));
  if (at == std::string_view::npos || line.substr(0, at).find('{') != std::string_view::npos)
    return std::nullopt;
  return line.substr(0, at);
}

/// Code that is commented out has to stay so. The "# | " of LLVM's test runner is no comment.
bool starts_comment(std::string_view margin) {
  margin.remove_prefix(skip(margin, 0, " \t"));
  return margin.starts_with(';') || margin.starts_with('/') || margin.starts_with('*') ||
         (margin.starts_with('#') && !margin.starts_with("# |"));
}

}  // namespace

bool has_colour_codes(std::string_view text) {
  for (std::size_t at = 0; (at = text.find(escape)) != std::string_view::npos;) {
    text.remove_prefix(text.find_last_of("\r\n", at) + 1);
    if (is_coloured(take_line(text).text)) return true;
  }
  return false;
}

LineCleaner::LineCleaner(std::string_view start) : LineCleaner(start, nullptr) {
  margin_ = find_margin(start.substr(0, sample_size));
}

LineCleaner::LineCleaner(std::string_view start, FindHeading find_heading)
    : find_heading_(find_heading) {
  has_timestamps_ = most_lines_have_timestamps(start.substr(0, sample_size));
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

/// The next line without its colour and timestamp. Among lines with timestamps, one that has none
/// is not the compiler's, and gives nothing.
std::optional<std::string_view> LineCleaner::take_content(std::string_view& sample) {
  const std::string_view line = without_colour(take_line(sample).text);
  const std::size_t stamp = has_timestamps_ ? size_of_timestamp(line) : 0;
  if (has_timestamps_ && stamp == 0) return std::nullopt;
  return line.substr(stamp);
}

bool LineCleaner::all_lines_have(std::string_view margin, std::string_view sample) {
  while (!sample.empty())
    if (const auto line = take_content(sample);
        line && match_margin(*line, margin) == std::string_view::npos)
      return false;
  return true;
}

std::string LineCleaner::find_margin(std::string_view sample) {
  // The first line may be a title, or lack its margin because a selection began at its first word.
  std::string_view rest = sample;
  std::optional<std::string> margin;
  // The IR at the start of a .mir file is indented, and may fill the whole sample.
  constexpr std::string_view yaml_text = "--- |";
  if (const std::string_view first = take_content(rest).value_or(""); first.ends_with(yaml_text))
    margin = first.substr(0, first.size() - yaml_text.size());
  for (std::string_view unread = rest; !unread.empty() && margin != "";) {
    const auto before = text_before_outermost(take_content(unread).value_or(""));
    if (before && (!margin || before->size() < margin->size())) margin = *before;
  }
  if (!margin || margin->empty() || starts_comment(*margin)) return "";
  if (all_lines_have(*margin, rest)) return *margin;
  // The sample of a long JSON file holds only inner braces, which have an indent of their own.
  while (margin->ends_with(' ') || margin->ends_with('\t')) {
    margin->pop_back();
    if (all_lines_have(*margin, sample)) return *margin;
  }
  return "";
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

std::size_t LineCleaner::size_of_margin(std::string_view line) {
  if (const std::size_t before =
          find_heading_ != nullptr ? find_heading_(line) : std::string_view::npos;
      before != std::string_view::npos) {
    margin_ = line.substr(0, before);
    follows_heading_ = true;
    return before;
  }
  const std::size_t size = match_margin(line, margin_);
  if (size == line.size()) return size;
  // The text before the heading was only a build tool's progress report, which has no line end.
  if (std::exchange(follows_heading_, false) && size == std::string_view::npos) margin_.clear();
  return size == std::string_view::npos ? 0 : size;
}

std::string_view LineCleaner::clean(std::string_view line, std::uint32_t number,
                                    std::vector<Cut>& cuts) {
  line = without_colour(line);
  const std::size_t stamp = has_timestamps_ ? size_of_timestamp(line) : 0;
  const bool may_have_margin = !has_timestamps_ || stamp > 0 || find_heading_ != nullptr;
  const auto prefix = static_cast<std::uint32_t>(
      stamp + (may_have_margin ? size_of_margin(line.substr(stamp)) : 0));
  if (prefix > 0) cuts.push_back({number, 0, prefix});
  for (const Cut& cut : colour_cuts_)
    cuts.push_back({number, cut.kept - std::min(cut.kept, prefix), cut.removed + prefix});
  return line.substr(prefix);
}

}  // namespace graph
