#include "pass_log/snapshot.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <unordered_set>

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "passes/diff/line_cache.h"
#include "passes/loops.h"

namespace graph::pass_log {
namespace {

Reading read_one_function(const Source& source, const DumpLanguage& language,
                          std::optional<Origins> origins, Parts more_parts) {
  const Parts parts =
      Parts{Part::edges, Part::operands, Part::debug_info, Part::profile} | more_parts;
  Reading reading = language.read(source, parts);
  if (origins) reading.module.origins = std::move(*origins);
  if (reading.module.functions.empty()) {
    reading.module.notation = llvm::notation;  // A text that was refused has none, and any will do.
    reading.module.functions.add(Function(parts));
  }
  return reading;
}

/// A dump has nearly the same lines as the one before it, so the cache outlives each snapshot.
LineCache& line_cache_for(const DumpLanguage& language) {
  thread_local std::map<const DumpLanguage*, LineCache> caches;
  return caches[&language];
}

IdRange<BlockId> find_loop_body(std::string_view text, const Function& function) {
  const auto first_after = [&](std::size_t offset) {
    const auto found =
        std::partition_point(function.blocks.begin(), function.blocks.end(),
                             [&](const Block& block) { return block.label.span.begin < offset; });
    return id_at<BlockId>(static_cast<std::size_t>(found - function.blocks.begin()));
  };
  const std::size_t exits = text.find(exits_comment);
  const std::size_t body = text.find(loop_comment);
  return {first_after(body < exits ? body : 0), first_after(exits)};
}

}  // namespace

Snapshot::Snapshot(const Excerpt& excerpt, Extent extent, std::optional<Origins> origins,
                   Parts more_parts)
    : extent_(extent),
      source_(excerpt.file, excerpt.text, excerpt.first_line, excerpt.cuts),
      reading_(read_one_function(source_, *excerpt.language, std::move(origins), more_parts)),
      flow_(analyse_flow(module(), function(), reading_.diagnostics)),
      listing_(module(), function(), flow_.targets, line_cache_for(*excerpt.language)) {
  assert(!more_parts.has(Part::entities));
  excerpt.language->complete(listing_);
  if (extent == Extent::part) loop_body_ = find_loop_body(source_.text(), function());
  for (const Diagnostic& fault : reading_.diagnostics.all())
    if (extent == Extent::whole || fault.kind != "undefined-label") faults_.add(fault);
  faults_.sort();
}

std::size_t Snapshot::count_loops() const {
  return find_loops(flow_.cfg, Dominators(flow_.cfg)).loops.size();
}

// Unlike in a difference, the order of blocks counts, and so do notes for a debugger: a step is
// drawn and counted from its text.
Hash Snapshot::fingerprint() const {
  std::vector<BlockId> order;
  for (const BlockId block : function().blocks.ids()) order.push_back(block);
  const Hash header = extent_ == Extent::whole ? listing_.header : 0;
  return hash_with(hash_with(listing_.fingerprint(order), header), function().instructions.size());
}

// LLVM prints an exit block once for each edge to it.
Excerpt wrap_loop(std::string_view header, const Excerpt& loop) {
  Excerpt function{std::string(header) + "\n", loop.first_line - 1, false, loop.cuts, loop.file};
  std::unordered_set<std::string_view> labels;
  bool is_repeat = false;
  for (std::string_view rest = loop.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    if (const Offset end = llvm::end_of_word(line, 0); end > 0)
      is_repeat = !labels.insert(line.substr(0, end)).second;
    function.text.append(is_repeat ? "" : line).append("\n");
  }
  function.text += "}\n";
  return function;
}

}  // namespace graph::pass_log
