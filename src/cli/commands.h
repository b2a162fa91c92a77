#pragma once

#include <array>

#include "cli/command.h"

namespace graph {

// Each of these is defined in the file of its name in commands/.
DeclareCommand cfg_command, check_command, list_command, count_command, find_command, vars_command,
    calls_command, dom_command, loops_command, flow_command, slice_command, taint_command,
    passes_command, diff_command, convert_command, run_command, insert_command, param_command;

/// The commands in the order of --help, which groups them by the user's question. The first is the
/// default.
inline constexpr std::array commands = {
    Command{"cfg", "Write each function's control-flow graph to NAME.dot", cfg_command,
            "What does the control flow look like? (the default)"},
    Command{"check", "Report every fault that can be found", check_command,
            "What is wrong with the code?"},
    Command{"list", "List the functions with their sizes, loops and complexity", list_command,
            "What is in the code?"},
    Command{"count", "Count how often each opcode occurs", count_command},
    Command{"find", "Show each instruction with one of the given opcodes", find_command},
    Command{"vars", "List the global and local variables", vars_command},
    Command{"calls", "Write the call graph to STEM.calls.dot", calls_command},
    Command{"dom", "Write each function's dominator tree to NAME.dom.dot", dom_command},
    Command{"loops", "List the loops with their source lines, frequencies and vector widths",
            loops_command},
    Command{"flow", "List what is live, which definitions reach, or what is constant at each block",
            flow_command, "Where does a value come from, and where does it go?"},
    Command{"slice", "Show all that a value depends on, or all that depends on it", slice_command},
    Command{"taint", "Show how a result of one function can reach an argument of another",
            taint_command},
    Command{"passes", "List the passes that changed each function, from LLVM's log or GCC's dumps",
            passes_command, "What has changed?"},
    Command{"diff", "Show how two programs differ, names and numbering aside", diff_command},
    Command{"convert", "Print Bril or TypeScript as Bril's JSON or text", convert_command,
            "How do I convert, run or instrument Bril?"},
    Command{"run", "Run Bril or TypeScript; the words after FILE go to @main", run_command},
    Command{"insert", "Print a Bril program with code before or after each match of an opcode",
            insert_command},
    Command{"param", "Print a Bril program with a constant of @main turned into a parameter",
            param_command},
};

}  // namespace graph
