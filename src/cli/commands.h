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
  takes_one_program = 1U << 5U,  // in place of many files and -f
  takes_form = 1U << 6U,
  takes_positions = 1U << 7U,
  takes_imports = 1U << 8U,
  takes_arguments = 1U << 9U,
  takes_code = 1U << 10U,
  takes_parameter = 1U << 11U,
  takes_step = 1U << 12U,
};

struct Command {
  std::string_view name;
  std::string_view summary;
  unsigned takes;
  void (*run)(const Options&, Console&);
  Need need = Need::edges;
};

void run_cfg(const Options&, Console&);
void run_check(const Options&, Console&);
void run_list(const Options&, Console&);
void run_count(const Options&, Console&);
void run_find(const Options&, Console&);
void run_vars(const Options&, Console&);
void run_calls(const Options&, Console&);
void run_dom(const Options&, Console&);
void run_diff(const Options&, Console&);
void run_passes(const Options&, Console&);
void run_convert(const Options&, Console&);
void run_run(const Options&, Console&);
void run_insert(const Options&, Console&);
void run_param(const Options&, Console&);

/// The first is the default.
inline constexpr std::array commands = {
    Command{"cfg", "Write each function's control-flow graph to NAME.dot", takes_pictures, run_cfg},
    Command{"check", "Report every fault that can be found", takes_imports, run_check},
    Command{"list", "List the functions with their sizes, loops and complexity", takes_rows,
            run_list},
    Command{"count", "Count how often each opcode occurs", takes_rows | takes_scope, run_count,
            Need::nothing},
    Command{"find", "Show each instruction with one of the given opcodes", takes_opcodes, run_find,
            Need::nothing},
    Command{"vars", "List the global and local variables", takes_rows | takes_scope, run_vars,
            Need::variables},
    Command{"calls", "Write the call graph to STEM.calls.dot", takes_pictures | takes_rows,
            run_calls, Need::callees},
    Command{"dom", "Write each function's dominator tree to NAME.dom.dot",
            takes_pictures | takes_rows | takes_post, run_dom},
    Command{"passes", "List the passes that changed each function, from a log of LLVM's",
            takes_pictures | takes_step, run_passes},
    Command{"diff", "Show how the functions of two files differ, names and numbering aside",
            takes_pictures, run_diff},
    Command{"convert", "Print Bril or TypeScript as Bril's JSON or text",
            takes_one_program | takes_form | takes_positions, run_convert},
    Command{"run", "Run Bril or TypeScript; the words after FILE go to @main",
            takes_one_program | takes_imports | takes_arguments, run_run},
    Command{"insert", "Print a Bril program with code before or after each match of an opcode",
            takes_one_program | takes_form | takes_code, run_insert},
    Command{"param", "Print a Bril program with a constant of @main turned into a parameter",
            takes_one_program | takes_form | takes_parameter, run_param},
};

}  // namespace graph
