// graph check
#include "cli/commands.h"
#include "cli/reader.h"
#include "passes/unreachable.h"
#include "support/parallel.h"

namespace graph {

void run_check(const Options& options, Console& console) {
  console.treat_faults_as_results();
  for_each_input(options, Depth::rules, console, [&](Input& input) {
    parallel_for(input.selected().size(), options.threads, [&](std::size_t index) {
      const FunctionId id = input.selected()[index];
      if (const Flow flow = input.examine(id); flow.is_exact)
        warn_of_unreachable_blocks(input.module().functions[id], flow.cfg, input.faults(id));
    });
  });
}

}  // namespace graph
