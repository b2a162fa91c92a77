#include "passes/taint/trails.h"

#include <algorithm>

namespace graph::dataflow {

// A way can be exponentially long, as when each function passes a value through the next one twice.
void Trails::retrace(TrailId last, FlowStep first, TaintFlow& flow) const {
  std::vector<FlowStep>& path = flow.path;
  const auto add = [&](const FlowStep& step) {
    if (path.empty() || path.back().function != step.function ||
        path.back().instruction != step.instruction)
      path.push_back(step);
    else
      path.back().doubt = std::max(path.back().doubt, step.doubt);
  };
  std::vector<TrailId> pending{last};
  for (std::size_t count = 0; !pending.empty() && !flow.is_cut;) {
    const TrailId id = pending.back();
    pending.pop_back();
    if (id == no_id<TrailId>) continue;
    add(links_[id].step);
    pending.insert(pending.end(), {links_[id].previous, links_[id].inner});
    flow.is_cut = path.size() >= TaintFlow::most_steps || ++count >= 4 * TaintFlow::most_steps;
  }
  if (flow.is_cut) add(first);
  std::reverse(path.begin(), path.end());
}

}  // namespace graph::dataflow
