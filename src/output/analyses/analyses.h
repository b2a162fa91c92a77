#pragma once

#include <array>

#include "output/analyses/analysis_input.h"
#include "output/model/annotations.h"

// The analyses that annotate every control-flow graph, in every language and format. To add one,
// write its function in a file of this folder, declare it here and give it a row in `analyses`.
// docs/adding-a-pass.md has an example.
namespace graph {

void annotate_doubts(const AnalysisInput&, Annotations&);
void annotate_unreachable_blocks(const AnalysisInput&, Annotations&);
void annotate_loops(const AnalysisInput&, Annotations&);
void annotate_irreducible_regions(const AnalysisInput&, Annotations&);
void annotate_branch_weights(const AnalysisInput&, Annotations&);
void annotate_rare_blocks(const AnalysisInput&, Annotations&);
void annotate_heat(const AnalysisInput&, Annotations&);
void annotate_source_lines(const AnalysisInput&, Annotations&);
void annotate_machine_code(const AnalysisInput&, Annotations&);
void annotate_data_flow(const AnalysisInput&, Annotations&);
void annotate_value_links(const AnalysisInput&, Annotations&);

struct Analysis {
  enum class Runs : std::uint8_t {
    always,
    unless_bare,  // not with --labels=none
    if_detailed,  // only for SVG and the page, for which the readers keep profiles and debug info
  };

  void (*annotate)(const AnalysisInput&, Annotations&);
  Runs runs = Runs::unless_bare;
  bool suits_trees = false;  // It runs for a dominator tree too.
};

/// They run in this order, so a later weight replaces an earlier one, and texts keep this order.
inline constexpr std::array analyses = {
    Analysis{annotate_doubts, Analysis::Runs::always, true},
    Analysis{annotate_unreachable_blocks},
    Analysis{annotate_loops},
    Analysis{annotate_irreducible_regions},
    Analysis{annotate_branch_weights, Analysis::Runs::if_detailed},
    Analysis{annotate_rare_blocks, Analysis::Runs::if_detailed},
    Analysis{annotate_heat, Analysis::Runs::unless_bare, true},
    Analysis{annotate_machine_code, Analysis::Runs::unless_bare, true},
    Analysis{annotate_data_flow, Analysis::Runs::unless_bare, true},
    Analysis{annotate_source_lines, Analysis::Runs::unless_bare, true},
    Analysis{annotate_value_links, Analysis::Runs::if_detailed},
};

}  // namespace graph
