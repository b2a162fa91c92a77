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

}  // namespace

bool is_dump_name(std::string_view path) {
  return extension_of(path) == "gimple" || !pass_in(path).empty();
}

Reading read(const Source& source, Depth depth, Need need) {
  if (auto message = diagnose_binary(source.text())) return {{}, refusal(*message)};
  Dump dump = parse(source.text());
  if (dump.refusal) return {{}, refusal(*dump.refusal)};
  const std::string_view pass = pass_in(source.name());
  if (need == Need::edges)
    find_edges(dump, fmt::format("-fdump-tree-{}-blocks-details", pass.empty() ? "PASS" : pass));

  Reading reading = lower(dump, depth, need);
  reading.module.strings.take(dump.strings);
  return reading;
}

}  // namespace graph::gimple
