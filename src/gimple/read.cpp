#include "gimple/read.h"

#include <algorithm>

#include "gimple/dump_name.h"
#include "gimple/edges.h"
#include "gimple/lower.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

/// The flag that makes a dump which GCC has named, as in `x.c.015t.cfg` or `x.c.085i.inline`; else
/// empty.
std::string flag_for(std::string_view path) {
  const std::optional<DumpName> name = parse_dump_name(path);
  if (!name || !name->is_of_gimple()) return "";
  return fmt::format("-fdump-{}-{}", name->kind == DumpName::Kind::tree ? "tree" : "ipa",
                     name->pass);
}

bool has_doubtful_edges(const Module& module) {
  return std::ranges::any_of(module.functions, [](const Function& function) {
    return std::ranges::count(function.successors, EdgeKind::doubtful, &Successor::kind) > 0 ||
           std::ranges::any_of(function.blocks, [](const Block& block) {
             return block.has_hidden_predecessors || block.has_hidden_successors;
           });
  });
}

std::string note_on_doubts(std::string_view path, const Module& module) {
  const Parts parts = module.parts;
  std::string flag = flag_for(path);
  const auto note = [&](std::string_view doubt, std::string_view option) {
    return fmt::format("the dump leaves {}; to settle that, {}", doubt,
                       flag.empty() ? fmt::format("add {} to its -fdump flag", option)
                                    : fmt::format("make it with {}{}", flag, option));
  };
  if (parts.has(Part::edges) && has_doubtful_edges(module))
    return note("some edges in doubt", "-blocks-details");
  if (parts.has(Part::variables))
    return note("in doubt whether some names mean a local or a global", "-uid");
  // At the `cfg` pass GCC has not yet chosen all symbols, and most IPA dumps name no function's.
  if (!flag.starts_with("-fdump-tree") || flag.ends_with("-cfg")) flag = "-fdump-tree-ssa";
  return note("in doubt which overload some calls mean", "-asmname");
}

/// A web page may put no-break spaces in place of a dump's own. Only the template of an `asm` and a
/// path in brackets can hold one of GCC's.
std::optional<std::string> diagnose_copy(std::string_view text) {
  const std::size_t place = text.find("\u00A0");
  if (place == std::string_view::npos) return std::nullopt;
  const std::size_t before = text.find_last_of("\"[\r\n", place);
  if (before != std::string_view::npos && !is_line_end(text[before])) return std::nullopt;
  return fmt::format("line {} has a {}", Lines(text).position(static_cast<Offset>(place)).line,
                     diagnose_character(text.substr(place), ""));
}

}  // namespace

bool is_dump_name(std::string_view path) {
  return extension_of(path) == "gimple" || !flag_for(path).empty();
}

Reading read(const Source& source, Parts parts) {
  if (auto message = diagnose_binary(source.text())) return {Module(parts), refusal(*message)};
  if (auto message = diagnose_copy(source.text())) return {Module(parts), refusal(*message)};
  Dump dump = parse(source.text());
  if (dump.refusal) return {Module(parts), refusal(*dump.refusal)};
  for (Body& body : dump.bodies) find_edges(body);

  Reading reading = lower(dump, parts);
  reading.note_on_doubts = note_on_doubts(source.name(), reading.module);
  reading.module.strings.take(dump.strings);
  return reading;
}

}  // namespace graph::gimple
