#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "ast/module.h"
#include "support/diagnostics.h"

// What every language's reader takes and gives.
namespace graph {

/// How much a reader does; each level includes the ones before it, but that rules need no remarks.
enum class Depth : std::uint8_t {
  flow,      // blocks, instructions and successors
  operands,  // what each instruction uses, and the local variables
  remarks,   // where each instruction came from, and how often each edge is taken
  rules,     // a check of the language's own rules
};

/// What a command cannot do without. A dump of GCC's may leave any of these in doubt.
enum class Need : std::uint8_t { edges, callees, variables, nothing };

/// Whether a function of this name may be looked at. A reader is free to skip the bodies of
/// the others. An empty one wants them all. It is called from several threads at once.
using Wanted = std::function<bool(Name)>;

struct Reading {
  Module module;
  Diagnostics diagnostics;          // in source order
  std::string note_on_doubts = {};  // for where a function has some: what they are, and the remedy
};

}  // namespace graph
