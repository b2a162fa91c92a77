#include "output/writers/signatures.h"

#include <algorithm>
#include <initializer_list>

#include "support/lines.h"

namespace graph {
namespace {

using namespace std::string_view_literals;

/// An empty chunk and its CRC. The letters' case makes it optional, private, and one that an editor
/// must drop when it changes the image.
constexpr std::string_view png_mark = "\0\0\0\0grPH\x12\x7C\x38\x6E"sv;
constexpr std::string_view png_end = "\0\0\0\0IEND\xAE\x42\x60\x82"sv;

/// A comment. Every offset in a PDF points to a place before the last `startxref`, so one there
/// moves nothing.
constexpr std::string_view pdf_mark = "% drawn by graph\n";
constexpr std::string_view pdf_end = "startxref";

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool starts_with_any(std::string_view line, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [&](std::string_view start) { return line.starts_with(start); });
}

/// Each line is examined, since people paste a graph into a document and write around it.
template <class Test>
bool holds_for_all_lines(std::string_view text, Test test) {
  while (!text.empty())
    if (!test(take_line(text).text)) return false;
  return true;
}

bool ends_with_line(std::string_view text, std::string_view line) {
  return text.substr(0, text.find_last_not_of("\r\n") + 1).ends_with(line);
}

bool is_dot_line(std::string_view line) {
  if (line.starts_with("  Node"))
    return holds(line, " [shape=record,label=\"") || holds(line, " [shape=box,") ||
           (holds(line, " -> Node") && holds(line, " [label="));
  const bool sets_font =
      holds(line, "fontname=") && starts_with_any(line, {"  graph [", "  node [", "  edge ["});
  return sets_font || line == "digraph {" || line == "}" || line == "  rankdir=LR" ||
         starts_with_any(line, {"<", ">", "&#160;"});  // these are in an HTML-like label
}

bool is_mermaid_line(std::string_view line) {
  return starts_with_any(line, {"flowchart ", "  classDef block ", "  %%{init: ", "  Node",
                                "  Title", "  style Node", "  style Title", "  linkStyle "});
}

}  // namespace

bool is_own_dot(std::string_view bytes) {
  return bytes.starts_with("digraph {") && holds_for_all_lines(bytes, is_dot_line);
}

bool is_own_json(std::string_view bytes) {
  return holds_for_all_lines(bytes, [](std::string_view line) {
    return line.starts_with(R"({"file":")") && holds(line, R"(,"demangled":)") &&
           holds(line, R"(],"edges":[)");
  });
}

bool is_own_mermaid(std::string_view bytes) {
  return holds(bytes, "\n  classDef block ") && holds_for_all_lines(bytes, is_mermaid_line);
}

bool is_own_markdown(std::string_view bytes) {
  return holds(bytes, "\n  classDef block ") &&
         holds_for_all_lines(bytes, [](std::string_view line) {
           return line == "```mermaid" || line == "```" || is_mermaid_line(line);
         });
}

bool is_own_text(std::string_view bytes) {
  const bool ends_in_blank_line = bytes.ends_with("\n\n");
  const std::string_view title = take_line(bytes).text;
  const std::size_t count = title.find_last_of("0123456789");
  return ends_in_blank_line && title.starts_with("== ") && count != std::string_view::npos &&
         starts_with_any(title.substr(count + 1), {" block", " function", " change"}) &&
         title.ends_with(" ==");
}

bool is_own_svg(std::string_view bytes) {
  return bytes.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" )") &&
         holds(bytes, R"(<rect class="paper" )") && ends_with_line(bytes, "</svg>");
}

bool is_own_html(std::string_view bytes) {
  return bytes.starts_with("<!DOCTYPE html>") && holds(bytes, "<title>graph</title>") &&
         holds(bytes, R"(<p id="notice" role="status">)") && ends_with_line(bytes, "</html>");
}

bool is_own_png(std::string_view bytes) {
  return bytes.ends_with(std::string(png_mark).append(png_end));
}

// An annotation is saved as an update at the file's end, with a `startxref` of its own.
bool is_own_pdf(std::string_view bytes) {
  return bytes.starts_with("%PDF") && bytes.substr(0, bytes.rfind(pdf_end)).ends_with(pdf_mark);
}

void sign_png(std::string& image) {
  if (image.ends_with(png_end)) image.insert(image.size() - png_end.size(), png_mark);
}

void sign_pdf(std::string& document) {
  if (const std::size_t end = document.rfind(pdf_end); end != std::string::npos)
    document.insert(end, pdf_mark);
}

}  // namespace graph
