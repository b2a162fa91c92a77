#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bril/library.h"
#include "bril/opcodes.h"
#include "bril/run/value.h"

// A program as the interpreter runs it: names have become numbers, and whatever is known to be
// wrong has become a step that fails, since a fault counts only if it is reached.
namespace graph::bril {

/// A variable's number within its function.
using Slot = std::uint32_t;

/// In most steps `a` and `b` are the arguments' slots. The others:
///
///   constant     `tags` is the value's head; `a` and `b` are its low and high bits
///   jmp          to step `dest`
///   br, guard    on `a`, to step `b` if false; `br` to step `dest` if true
///   print        the `b` slots from `a` on in Code::lists
///   phi          there, the slot of the label before last, then `b` pairs of a label and a slot
///   call         of routine `a`, with the slots from `b` on in Code::lists; `tags` may come back
///   ret          `a`, if `b` is 1
///   alloc        `tags` are what the cells may hold
///   pass_label   `a` is the label, and slots `dest` and `dest + 1` hold the last two passed
///   speculate    can undo writes to the first `a` slots, which leaves out the shadow variables
///   fail         with Code::faults[a]
struct Step {
  Opcode opcode;
  Tags tags = 0;
  Slot dest = 0;
  std::uint32_t a = 0;
  std::uint32_t b = 0;
};

struct Parameter {
  Slot slot;
  Tags tags;
};

struct Routine {
  Callee source;
  std::uint32_t entry = 0;  // its first step
  std::uint32_t slots = 0;
  std::vector<Parameter> parameters = {};
  std::vector<std::string_view> names = {};  // of the slots that are variables
};

/// Where a step came from. The item is null for a function's end.
struct Site {
  std::uint32_t routine;
  const Item* item;
};

struct Code {
  std::vector<Routine> routines;  // the first is @main
  std::vector<Step> steps;
  std::vector<Site> sites;  // beside the steps
  std::vector<std::uint32_t> lists;
  std::vector<std::string> faults;
};

/// `main` and all that it may call.
[[nodiscard]] Code decode(const Callee& main);

}  // namespace graph::bril
