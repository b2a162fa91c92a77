// Puts each line of the function's source above the instructions that came from it.
#include <fmt/core.h>

#include <map>
#include <set>

#include "output/analyses/analyses.h"
#include "passes/source_places.h"

namespace graph {
namespace {

constexpr std::size_t most_inlined_places = 3;

/// The numbers of the function's own lines, by their file and its directory.
using LinesByFile =
    std::map<std::pair<std::string_view, std::string_view>, std::set<std::uint32_t>>;

void annotate_block(const AnalysisInput& input, const Block& block, Annotations& annotations,
                    LinesByFile& lines) {
  SourcePlace previous;
  std::string previous_inlined;
  for (const InstructionId id : block.instructions) {
    const InliningChain chain = inlining_chain(input.module, input.function, id);
    if (chain.empty() || input.function.instructions[id].is_debug_note) continue;
    const SourcePlace& own = chain.back();
    const std::string inlined = spell_inlined(chain, most_inlined_places);
    const auto add_row = [&](const std::string& text) {
      annotations.instructions[id].add_text(text, Annotation::Position::before, Mark::source);
    };
    // After inlined code, the line is given again for the function's own code.
    const bool is_new_line = own.line != previous.line || own.file != previous.file ||
                             (inlined.empty() && !previous_inlined.empty());
    if (is_new_line) {
      add_row(describe_line(own, *input.options.sources, input.options.file));
      lines[{own.file, own.directory}].insert(own.line);
    }
    if (!inlined.empty() && (is_new_line || inlined != previous_inlined)) add_row("  > " + inlined);
    previous = own;
    previous_inlined = inlined;
  }
}

/// An excerpt has a little around each line, and bridges the gaps that comments leave. The rest of
/// the file stays out of the page.
void add_excerpts(const SourceFiles::Reference& file, const std::set<std::uint32_t>& numbers,
                  SourceFiles& sources, std::vector<SourceExcerpt>& excerpts) {
  constexpr std::uint32_t margin = 2;
  constexpr std::uint32_t widest_gap = 20;
  const std::size_t last = sources.count_lines(file);
  std::uint64_t next = 0;  // the line after the latest excerpt
  for (const std::uint32_t number : numbers) {
    if (!sources.line(file, number)) return;
    if (next == 0 || number > next + widest_gap) {
      next = std::max(number, margin + 1) - margin;
      excerpts.push_back({file.file, static_cast<std::uint32_t>(next), {}});
    }
    for (; next <= std::min<std::uint64_t>(number + margin, last); ++next)
      if (auto text = sources.line(file, static_cast<std::uint32_t>(next)))
        excerpts.back().lines.push_back(std::move(*text));
  }
}

}  // namespace

void annotate_source_lines(const AnalysisInput& input, Annotations& annotations) {
  if (input.options.sources == nullptr || input.options.labels != Labels::full) return;
  LinesByFile lines;
  for (const Block& block : input.function.blocks) annotate_block(input, block, annotations, lines);
  if (!input.options.is_detailed) return;
  for (const auto& [file, numbers] : lines)
    add_excerpts({file.first, file.second, input.options.file}, numbers, *input.options.sources,
                 annotations.excerpts);
}

}  // namespace graph
