#pragma once

#include "sandbox.h"

namespace graph::test {

/// A sandbox for tests of `graph passes`.
struct Logbook : Sandbox {
  /// "step pass blocks" for each row.
  [[nodiscard]] std::string steps(const std::string& arguments) const {
    return output_of("graph passes --json " + arguments + R"( | python3 -c '
import json, sys
for r in map(json.loads, sys.stdin): print(r["step"], r["pass"], r["blocks"])')");
  }

  static std::string function(const std::string& name, const std::string& code) {
    return "define i32 @" + name + "(i32 %x) {\n" + code + "}\n";
  }

  static std::string after(const std::string& pass, const std::string& unit) {
    return "*** IR Dump After " + pass + " on " + unit + " ***\n";
  }

  /// The table of steps, without its heads and with single spaces.
  [[nodiscard]] std::string table(const std::string& arguments) const {
    return output_of("graph passes " + arguments + " | grep -v '^  step' | tr -s ' '");
  }

  /// A command that prints the page of `log`, with each step as plain JSON.
  const std::string unpacked_page =
      "graph passes log -T html -o - | python3 $ROOT/bench/passes/unpack.py";

  /// Compiles examples/loops.c with these flags for LLVM, and writes the file `log`.
  void log_loops(const std::string& flags) const {
    output_of("clang -O2 -S -emit-llvm $ROOT/examples/loops.c $(printf -- '-mllvm %s ' " + flags +
              ") 2>log");
  }

  const std::string first = function("f", "  %a = add i32 %x, 0\n  ret i32 %a\n");
  const std::string renamed = function("f", "  %b = add i32 %x, 0, !dbg !3\n  ret i32 %b\n");
  const std::string second = function("f", "  br label %l\n\nl:  ; preds = %0\n  ret i32 %x\n");
};

}  // namespace graph::test
