#include "output/writers/html.h"

#include "output/text/json.h"
#include "output/writers/css_classes.h"
#include "output/writers/markup.h"
#include "output/writers/page_json.h"
#include "support/demangle.h"

namespace graph {
namespace {

constexpr std::string_view page =
#include "page.html.inc"
    ;

constexpr std::string_view marks_marker = "/* MARKS */\n";
constexpr std::string_view graphs_marker = "<!-- GRAPHS -->\n";

void append_attribute(std::string& out, std::string_view name, std::string_view value) {
  out.append(" data-").append(name).append("=\"");
  append_as_text(out, printable(value));
  out += '"';
}

void append_if_any(std::string& out, std::string_view name, std::string_view value) {
  if (!value.empty()) append_attribute(out, name, value);
}

void append_names(const Picture& picture, std::string& out) {
  const Picture::ListEntry& list_entry = picture.list_entry;
  append_attribute(out, "file", list_entry.file);
  append_if_any(out, "old-file", list_entry.old_file);
  append_attribute(out, "name", list_entry.name);
  if (picture.is_list())
    append_attribute(out, "title", list_entry.graph_kind);
  else if (const std::string title = demangle(list_entry.name); title != list_entry.name)
    append_attribute(out, "title", title);
}

void append_size(const Picture& picture, std::string& out) {
  if (picture.is_list())
    return append_attribute(out, "items", std::to_string(picture.nodes.size()));
  append_attribute(out, "blocks", std::to_string(picture.list_entry.blocks));
  append_attribute(out, "instructions", std::to_string(picture.list_entry.instructions));
}

/// The list of functions reads these attributes, so it need not parse any picture.
void append_attributes(const Picture& picture, std::string& out) {
  const Picture::ListEntry& list_entry = picture.list_entry;
  if (list_entry.step.value_or(0) == 0) append_names(picture, out);
  append_size(picture, out);
  if (list_entry.heat) append_attribute(out, "heat", rounded(*list_entry.heat));
  if (list_entry.is_faulty) out += " data-faulty";
  if (list_entry.change != Change::none)
    append_attribute(out, "change", name_of(list_entry.change));
  if (!list_entry.step) return;
  append_attribute(out, "step", std::to_string(*list_entry.step));
  append_attribute(out, "pass", list_entry.pass);
  if (list_entry.is_part) out += " data-partial";
  append_if_any(out, "gone-after", list_entry.gone_after);
}

}  // namespace

std::string_view page_head() {
  static const std::string head =
      std::string(page.substr(0, page.find(graphs_marker)))
          .replace(page.find(marks_marker), marks_marker.size(), css_for_page_marks());
  return head;
}

std::string_view page_tail() {
  return page.substr(page.find(graphs_marker) + graphs_marker.size());
}

void write_html_notice(std::string_view text, std::string& out) {
  out += R"(<p id="why-empty" hidden>)";
  append_as_text(out, text);
  out += "</p>\n";
}

void write_html(const Picture& picture, std::string& out) {
  out += R"(<script type="application/json")";
  append_attributes(picture, out);
  out += '>';
  append_page_json(picture, out);
  out += "</script>\n";
}

void TimelineWriter::write(const Picture& step, std::string& out) {
  out += R"(<script type="text/plain")";
  append_attributes(step, out);
  out += '>';
  json_.clear();
  append_page_json(step, json_);
  packer_.pack(json_, out);
  out += "</script>\n";
}

}  // namespace graph
