#pragma once

#include <string>

#include "sandbox.h"

namespace graph::test {

/// A sandbox that can run the repository's Makefile.
struct Maker : Sandbox {
  /// The command for a target. It takes the programs under test as built.
  static std::string make(const std::string& arguments) {
    return R"sh(binary=$(readlink -f "$(which graph)"); writer=${GRAPH_BUILD:-$ROOT/build}/write-manual; )sh"
           R"(env -u MAKEFLAGS -u MAKELEVEL make -s -C "$ROOT" -o "$binary" -o "$writer" )"
           R"(BINARY="$binary" MANUAL_WRITER="$writer" )" +
           arguments;
  }

  /// Checks that an installed program draws a file in a folder of its own, as the one under test
  /// does.
  void expect_main_job(const std::string& program) const {
    output_of("mkdir elsewhere && cp \"$ROOT/examples/collatz.ll\" elsewhere");
    output_of("cd elsewhere && ../" + program + " collatz.ll");
    BOOST_TEST(contains(get("elsewhere/main.dot"), "Node0 -> Node1"));
    BOOST_TEST(get("elsewhere/main.dot") == output_of("graph elsewhere/collatz.ll -f main -o -"));
    output_of("cd elsewhere && cmp <(../" + program +
              " collatz.ll -T html -o -) <(graph collatz.ll -T html -o -)");
  }
};

}  // namespace graph::test
