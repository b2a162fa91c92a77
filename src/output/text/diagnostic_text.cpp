#include "output/text/diagnostic_text.h"

#include <algorithm>

#include "output/text/json.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr std::string_view bold = "1";
constexpr std::string_view green = "1;32";

std::string paint(std::string_view text, std::string_view code, bool colour) {
  return colour ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

std::string_view colour_of(std::string_view kind) {
  if (kind == "error") return "1;31";
  return kind == "warning" ? "1;35" : "1;36";
}

/// A tab becomes a space, so that the caret lines up whatever the terminal's tab stops.
std::string visible(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  return printable(spaced);
}

/// The line, cut down to the part around the place if it is long, and a caret under the place.
std::string excerpt(std::string_view line, std::size_t place, std::size_t size, bool colour) {
  constexpr std::size_t reach = 80;
  place = std::min(place, line.size());
  const std::size_t begin = place > 2 * reach ? character_start(line, place - reach) : 0;
  const std::size_t end = character_start(line, place + reach);
  const std::size_t marked_end = std::min(place + size, end);

  const std::string before = (begin > 0 ? "..." : "") + visible(line.substr(begin, place - begin));
  const std::string marked = visible(line.substr(place, marked_end - place));
  const std::string after = visible(line.substr(marked_end, end - marked_end));
  const std::string caret = '^' + std::string(std::max<std::size_t>(width_of(marked), 1) - 1, '~');
  return fmt::format("{}{}{}{}\n{}{}\n", before, marked, after, end < line.size() ? "..." : "",
                     std::string(width_of(before), ' '), paint(caret, green, colour));
}

std::string located(std::string_view file, const Lines& lines, Span span, std::string_view kind,
                    std::string_view message, bool colour) {
  const auto [line, column] = lines.position(span.begin);
  const Span whole = lines.line_at(span.begin);
  return format_message(fmt::format("{}:{}:{}", file, line, column), kind, message, colour) +
         excerpt(slice(lines.text(), whole), span.begin - whole.begin, span.size(), colour);
}

}  // namespace

std::string_view name_of(Severity severity) {
  return severity == Severity::error ? "error" : "warning";
}

std::string format_message(std::string_view place, std::string_view kind, std::string_view message,
                           bool colour) {
  return fmt::format("{} {} {}\n", paint(printable(place) + ":", bold, colour),
                     paint(std::string(kind) + ":", colour_of(kind), colour), printable(message));
}

std::string format_diagnostic(const Diagnostic& diagnostic, std::string_view file,
                              const Lines& lines, bool colour) {
  const std::string_view kind = name_of(diagnostic.severity);
  if (diagnostic.whole_file) return format_message(file, kind, diagnostic.message, colour);
  std::string text = located(file, lines, diagnostic.span, kind, diagnostic.message, colour);
  if (diagnostic.note)
    text += located(file, lines, diagnostic.note->span, "note", diagnostic.note->message, colour);
  return text;
}

std::string format_diagnostic_json(const Diagnostic& diagnostic, std::string_view file,
                                   const Lines& lines) {
  std::string out;
  json_line(out, [&](Json& json) {
    const auto write_place = [&](Span span) {
      const Position position = lines.position(span.begin);
      json.key("line").number(position.line);
      json.key("column").number(position.column);
    };
    json.key("file").string(file);
    write_place(diagnostic.span);
    json.key("severity").string(name_of(diagnostic.severity));
    json.key("kind").string(diagnostic.kind);
    json.key("message").string(diagnostic.message);
    if (!diagnostic.note) return;
    json.key("note").object([&] {
      write_place(diagnostic.note->span);
      json.key("message").string(diagnostic.note->message);
    });
  });
  return out;
}

}  // namespace graph
