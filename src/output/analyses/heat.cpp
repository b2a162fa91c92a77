// Shades each block by how often it runs, where the function has a profile or the user has asked.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "output/analyses/analyses.h"
#include "passes/frequencies.h"
#include "support/text.h"

namespace graph {
namespace {

/// Frequencies differ by factors, so the scale is logarithmic. It runs from the hottest block down
/// to the coolest, but over one to five powers of ten.
class HeatScale {
 public:
  explicit HeatScale(const IdVector<BlockId, double>& frequencies)
      : hottest_(*std::max_element(frequencies.begin(), frequencies.end())) {
    for (const double frequency : frequencies)
      if (frequency > next_to_never)
        powers_ = std::clamp(std::log10(hottest_ / frequency), powers_, 5.0);
  }

  [[nodiscard]] float weight(double frequency) const {
    // The margin keeps the coolest blocks on the scale, whichever way their figures were rounded.
    const double span = 1.01 * powers_;
    return frequency > 0 ? static_cast<float>(1 - std::log10(hottest_ / frequency) / span) : 0;
  }

 private:
  static constexpr double next_to_never = 1e-6;

  double hottest_;
  double powers_ = 1;
};

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string describe_runs(const Function& function, const Frequencies& frequencies, BlockId block) {
  const double frequency = frequencies.of_block[block];
  if (const std::optional<std::uint64_t> count = count_of(function, frequency))
    return (frequencies.is_estimate && *count > 0 ? "about " : "") + with_commas(*count) +
           (*count == 1 ? " run" : " runs");
  if (frequency < 0.001) return frequency > 0 ? "almost never" : "never";
  return fmt::format("{}{} per call", frequencies.is_estimate ? "about " : "", rounded(frequency));
}

std::string describe_basis(const Function& function, const Frequencies& frequencies) {
  if (function.entry_count)
    return fmt::format("profile: {} {}{}", with_commas(*function.entry_count),
                       *function.entry_count == 1 ? "call" : "calls",
                       frequencies.is_estimate && function.entry_count > 0U
                           ? "; it leaves gaps, so the counts are estimates"
                           : "");
  return frequencies.is_estimate ? "the heat is an estimate, as there is no profile"
                                 : "the heat follows from the branches and their weights";
}

/// Only a probability of exactly 0 or 1 reads as that.
std::string as_percentage(double probability) {
  if (probability > 0 && probability < 0.001) return "<0.1%";
  if (probability < 1 && probability > 0.999) return ">99.9%";
  return fmt::format("{:g}%", std::round(1000 * probability) / 10);
}

std::ptrdiff_t count_executed(const Function& function, BlockId block) {
  const auto code = function.instructions[function.blocks[block].instructions];
  return std::count_if(code.begin(), code.end(),
                       [](const Instruction& each) { return !each.is_debug_note; });
}

void annotate_edges(const AnalysisInput& input, const Frequencies& frequencies, BlockId block,
                    Annotations& annotations) {
  input.for_each_edge(block, [&](SuccessorId id, BlockId) {
    const double probability = frequencies.probabilities.of_edge[id];
    Annotation& edge = annotations.edges[id];
    edge.frequency = probability * frequencies.of_block[block];
    if (input.function.successors[id].share == unknown_share) return;
    edge.weight = static_cast<float>(probability);
    edge.add_text(as_percentage(input.function.successors[id].share));
  });
}

}  // namespace

void annotate_heat(const AnalysisInput& input, Annotations& annotations) {
  constexpr double least_usual_frequency = 0.02;
  const Function& function = input.function;
  if ((!function.entry_count && !input.options.shows_heat) || function.blocks.empty()) return;
  const Frequencies frequencies = find_frequencies(function, input.flow, input.loop_analysis());
  const HeatScale scale(frequencies.of_block);
  annotations.notes.push_back(describe_basis(function, frequencies));
  annotations.heat = 0;
  for (const BlockId id : function.blocks.ids()) {
    const double frequency = frequencies.of_block[id];
    *annotations.heat += frequency * static_cast<double>(count_executed(function, id)) *
                         static_cast<double>(function.entry_count.value_or(1));
    Annotation& block = annotations.blocks[id];
    block.frequency = frequency;
    block.add_text(describe_runs(function, frequencies, id), Annotation::Position::before,
                   Mark::runs);
    if (function.entry_count == 0U) continue;
    block.weight = scale.weight(frequency);
    if (function.entry_count && frequency < least_usual_frequency && block.rarity == Rarity::none)
      block.rarity = Rarity::cold;
    annotate_edges(input, frequencies, id, annotations);
  }
}

}  // namespace graph
