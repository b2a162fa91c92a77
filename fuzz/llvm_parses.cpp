#include "fuzz/llvm_parses.h"

#include "ast/dump.h"
#include "fuzz/promises.h"
#include "llvm/numbering.h"
#include "llvm/read.h"
#include "llvm/syntax/parse.h"

namespace graph::fuzz {
namespace {

std::string describe(Span span) { return fmt::format("{}-{}\n", span.begin, span.end); }

std::string describe_verdict(llvm::ParsedModule parsed) {
  const Reading reading = llvm::run_passes(std::move(parsed));
  std::string text = dump(reading.module, DumpStyle::with_spans);
  for (const Diagnostics* faults : {&reading.diagnostics, &reading.violations})
    for (const Diagnostic& fault : faults->all())
      text += fault.message + " at " + describe(fault.span);
  return text;
}

std::string describe(llvm::ParsedModule parsed, const Wanted& wanted) {
  if (parsed.module.parts.has(Part::verification)) return describe_verdict(std::move(parsed));
  llvm::assign_numbers(parsed);
  Module& module = parsed.module;
  std::string text = fmt::format("{} {}\n", parsed.uses(llvm::Construct::implied_pointee),
                                 parsed.uses(llvm::Construct::explicit_pointee));
  // These two say what is in the bodies, and so do not count where some are left out.
  if (wanted) text.clear();
  for (const FunctionId id : module.functions.ids()) {
    Function& function = module.functions[id];
    if (wanted && !wanted(function.mention.name)) {
      if (module.entities.was_requested())
        std::erase_if(module.entities->tags,
                      [&](const Tag& tag) { return function.span.touches(tag.span.begin); });
      function = Function(module.parts);
      parsed.facts[id] = {};
    }
    if (module.parts.has(Part::values)) bind_values(function);
    const llvm::FunctionFacts& facts = parsed.facts[id];
    for (const llvm::Allocation& allocation : facts.allocations)
      text += "allocates " + describe(allocation.type);
    for (const llvm::Attachment& location : facts.locations)
      text += "located by " + describe(location.node);
    for (const llvm::Attachment& profile : facts.profiles)
      text += "weighed by " + describe(profile.node);
  }
  for (const llvm::MetadataDefinition& node : parsed.metadata)
    text += node.mention.name.str() + " is " + describe(node.node);
  parsed.diagnostics.sort();
  for (const Diagnostic& fault : parsed.diagnostics.all())
    text += fault.message + " at " + describe(fault.span);
  return dump(module, DumpStyle::with_spans) + text;
}

void require_same(const std::string& plain, const std::string& other, std::string_view way) {
  if (plain != other)
    require(false, fmt::format("a parse {} gives what one with no shortcut does", way),
            plain + "but found:\n" + other);
}

}  // namespace

void compare_parses(std::string_view text, Parts parts) {
  const auto parse = [&](const llvm::ParallelOptions& options) {
    return describe(llvm::parse(text, parts, options), options.wanted);
  };
  llvm::ParsedModule parsed = llvm::parse_with_recovery(text, parts);
  const bool is_sound = !parsed.diagnostics.has_errors();
  const std::string plain = describe(std::move(parsed), {});
  require_same(plain, parse({}), "with the statement cache");
  require_same(plain, parse({.piece_size = 1}), "in pieces");

  // An error in a body that is left out goes unseen.
  if (!is_sound || parts.has(Part::verification)) return;
  const Wanted some = [](Name name) { return !name.is_text() || name.text().size() % 2 == 0; };
  // The reader parses every body if the numbering might depend on one that was left out.
  if (llvm::lacks_signs_of_age(llvm::parse(text, parts, {.wanted = some}))) return;
  require_same(describe(llvm::parse_with_recovery(text, parts), some),
               parse({.piece_size = 1, .wanted = some}), "of some bodies");
}

}  // namespace graph::fuzz
