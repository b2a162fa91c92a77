// Uses libgraph.a to print the loops of each function in a file of any language that graph reads.
// `make build/examples/list_loops` builds it.
#include <iostream>

#include "driver/read.h"
#include "passes/loops.h"
#include "support/failure.h"

int main(int argc, char** argv) try {
  if (argc != 2) throw graph::Failure("usage: list_loops FILE");
  graph::Input input = graph::read_file(argv[1]);

  for (const graph::FunctionId id : input.selected()) {
    const graph::Function& function = input.module().functions[id];
    const graph::Cfg cfg = input.examine(id).cfg;
    for (const graph::Loop& loop : graph::find_loops(cfg, graph::Dominators(cfg)).loops)
      std::cout << function.mention.name.str() << ": a loop of " << loop.size << " blocks at "
                << function.blocks[loop.header].label.name.str() << '\n';
  }

  // The library prints nothing, so showing the faults of the input is left to its user.
  const graph::Diagnostics faults = input.all_faults();
  const graph::Lines lines = input.source().lines();
  for (const graph::Diagnostic& fault : faults.all())
    std::cerr << "line " << lines.position(fault.span.begin).line << ": " << fault.message << '\n';
  return faults.has_errors() ? 1 : 0;
} catch (const graph::Failure& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
