#pragma once

#include <array>
#include <string_view>

// What both the program and its man page say about graph as a whole.
namespace graph {

inline constexpr std::string_view version_line = "graph 0.5.0\n";

inline constexpr std::array<std::string_view, 7> example_calls = {
    "graph file.ll && dot -Tpng main.dot -o main.png",
    "graph file.ll -o file.html",
    "graph x.c -f main -o main.svg -- -O2",
    "graph diff old.ll new.ll",
    "graph passes x.c -- -O2",
    "opt -O2 -disable-output x.ll -print-changed 2>&1 | graph passes -",
    "graph run -p program.bril 12",
};

inline constexpr std::string_view exit_statuses =
    "0 success, 1 the input has errors, 2 a usage error or an I/O failure.";

}  // namespace graph
