#include "llvm/read.h"

#include "llvm/entities.h"
#include "llvm/metadata/passes.h"
#include "llvm/numbering.h"
#include "llvm/recovery/demangled_names.h"
#include "llvm/recovery/other_languages.h"
#include "llvm/semantics.h"
#include "llvm/syntax/parse.h"
#include "llvm/types/complete.h"
#include "llvm/verify/verify.h"
#include "support/foreign_text.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// An alloca's name is known only once the results are numbered.
void add_locals(Function& function, const FunctionFacts& facts) {
  for (const Allocation& allocation : facts.allocations)
    function.locals->add(
        {.mention = function.first_result(function.instructions[allocation.instruction]),
         .type = allocation.type,
         .is_in_memory = true});
}

void bind_all_values(ParsedModule& parsed, unsigned threads) {
  parallel_for(parsed.module.functions.size(), threads, [&](std::size_t index) {
    const auto id = id_at<FunctionId>(index);
    add_locals(parsed.module.functions[id], parsed.facts[id]);
    bind_values(parsed.module.functions[id]);
  });
}

void read_metadata(ParsedModule& parsed, Parts parts, unsigned threads) {
  const MetadataNodes nodes(parsed);
  if (parts.has(Part::debug_info)) add_source_places(parsed, nodes, threads);
  if (parts.has(Part::profile)) add_profile(parsed, nodes);
  if (parts.has(Part::entities)) complete_entities(parsed, nodes);
}

bool has_profile(const ParsedModule& parsed) {
  return std::any_of(parsed.facts.begin(), parsed.facts.end(),
                     [](const FunctionFacts& facts) { return !facts.profile.empty(); });
}

/// The one message for a text that is not IR at all. Clean IR is not searched.
std::optional<Diagnostics> refuse(const Source& source, const ParsedModule& parsed) {
  const bool has_errors = parsed.diagnostics.has_errors();
  if (has_errors) {
    if (auto message = diagnose_rust_mir(source.text())) return refusal(*message);
    if (parsed.module.functions.empty())
      if (auto message = diagnose_other_language(source.name(), source.text()))
        return refusal(*message);
  }
  // An escaped module that starts with a comment is all one comment, and so has no error.
  if (has_errors || parsed.module.globals.empty()) return diagnose_escaped_text(source.text());
  return std::nullopt;
}

/// Trades the syntax errors that demangled names cause for one message, and whole graphs.
void read_past_demangled_names(ParsedModule& parsed) {
  const std::string_view text = parsed.module.text;
  const std::optional<DemangledNames> names = find_demangled_names(text, parsed.diagnostics.all());
  if (!names) return;
  parsed = parse_masked(text, names->masked, parsed.module.parts);
  parsed.is_demangled = true;
  parsed.diagnostics.error(
      "demangled-name", names->first,
      "the names in this IR were demangled, and LLVM takes such a name only in quotes; use the "
      "text from before c++filt, or turn off 'Demangle identifiers' in Compiler Explorer");
}

}  // namespace

Reading read(const Source& source, Parts parts, unsigned threads, const Wanted& wanted,
             unsigned release) {
  if (auto message = diagnose_binary(source.text())) return {Module(parts), refusal(*message)};
  // Starting a thread takes longer than all that is done with a short text.
  threads = std::min(threads, static_cast<unsigned>(1 + source.text().size() / default_piece_size));
  ParsedModule parsed = parse(source.text(), parts, {.threads = threads, .wanted = wanted});
  // Few modules have a profile, so the others do not pay for keeping their metadata.
  if (parts.has(Part::measured_profile) && !parts.has(Part::profile) && has_profile(parsed)) {
    parts = parts | Parts{Part::profile};
    parsed = parse(source.text(), parts, {.threads = threads, .wanted = wanted});
  }
  if (wanted && lacks_signs_of_age(parsed))
    parsed = parse(source.text(), parts, {.threads = threads});
  if (auto fault = refuse(source, parsed)) return {Module(parts), std::move(*fault)};
  if (parsed.diagnostics.has_errors()) read_past_demangled_names(parsed);

  if (release != 0) parsed.wanted_releases = only(std::min(release, Releases::later));
  return run_passes(std::move(parsed), threads);
}

Reading run_passes(ParsedModule parsed, unsigned threads) {
  const Parts parts = parsed.module.parts;
  assign_numbers(parsed, threads);
  if (parts.has(Part::types)) {
    canonicalize_types(parsed);
    infer_types(parsed, threads);
  }
  if (parts.has(Part::values)) bind_all_values(parsed, threads);
  if (parts.has(Part::semantics)) add_semantics(parsed, threads);
  if (parts.has_any({Part::debug_info, Part::profile, Part::entities}))
    read_metadata(parsed, parts, threads);
  Diagnostics violations = parts.has(Part::verification) ? verify(parsed, threads) : Diagnostics();
  parsed.diagnostics.sort();
  return {std::move(parsed.module), std::move(parsed.diagnostics), std::move(violations)};
}

}  // namespace graph::llvm
