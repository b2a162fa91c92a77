#include "gimple/read.h"

#include "gimple/lower.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

/// The pass of a dump that GCC has named; else empty.
std::string_view pass_in(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos || dot < 5 || path[dot - 5] != '.' ||
      (path[dot - 1] | 0x20) != 't' || !is_number(path.substr(dot - 4, 3)))
    return "";
  return path.substr(dot + 1);
}

/// What copying from a terminal or a web page does to a dump.
std::optional<std::string> diagnose_copy(std::string_view text) {
  const std::size_t place = std::min(text.find('\033'), text.find("\u00A0"));
  if (place == std::string_view::npos) return std::nullopt;
  return diagnose_character(text.substr(place), "");
}

}  // namespace

bool is_dump_name(std::string_view path) {
  return extension_of(path) == "gimple" || !pass_in(path).empty();
}

Reading read(const Source& source, Depth depth, Need need) {
  if (auto message = diagnose_binary(source.text())) return {{}, refusal(*message)};
  Dump dump = parse(source.text());
  if (dump.refusal) return {{}, refusal(diagnose_copy(source.text()).value_or(*dump.refusal))};
  const std::string_view pass = pass_in(source.name());
  if (need == Need::edges)
    find_edges(dump, pass.empty()
                         ? "add -blocks-details to its -fdump-tree flag"
                         : fmt::format("make it with -fdump-tree-{}-blocks-details", pass));

  Reading reading = lower(dump, depth, need);
  reading.module.strings.take(dump.strings);
  return reading;
}

}  // namespace graph::gimple
