#pragma once

#include <array>
#include <string_view>

#include "cli/console.h"
#include "cli/options.h"

namespace graph {

/// The groups of options that a command may take beyond the common ones.
enum Takes : unsigned {
  takes_pictures = 1U << 0U,
  takes_rows = 1U << 1U,
  takes_scope = 1U << 2U,
  takes_opcodes = 1U << 3U,
  takes_post = 1U << 4U,
};

struct Command {
  std::string_view name;
  std::string_view summary;
  unsigned takes;
  void (*run)(const Options&, Console&);
};

void run_cfg(const Options&, Console&);
void run_check(const Options&, Console&);
void run_list(const Options&, Console&);
void run_count(const Options&, Console&);
void run_find(const Options&, Console&);
void run_vars(const Options&, Console&);
void run_calls(const Options&, Console&);
void run_dom(const Options&, Console&);

/// The first is the default.
inline constexpr std::array commands = {
    Command{"cfg", "Write each function's control-flow graph to NAME.dot", takes_pictures, run_cfg},
    Command{"check", "Report every fault that can be found", 0, run_check},
    Command{"list", "List the functions with their sizes, loops and complexity", takes_rows,
            run_list},
    Command{"count", "Count how often each opcode occurs", takes_rows | takes_scope, run_count},
    Command{"find", "Show each instruction with one of the given opcodes", takes_opcodes, run_find},
    Command{"vars", "List the global and local variables", takes_rows | takes_scope, run_vars},
    Command{"calls", "Write the call graph to STEM.calls.dot", takes_pictures | takes_rows,
            run_calls},
    Command{"dom", "Write each function's dominator tree to NAME.dom.dot",
            takes_pictures | takes_rows | takes_post, run_dom},
};

}  // namespace graph
