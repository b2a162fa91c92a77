#pragma once

#include <functional>
#include <string>

#include "ast/module.h"
#include "support/diagnostics.h"

// What every language's reader takes and gives.
namespace graph {

/// Whether a function of this name may be looked at. A reader is free to skip the bodies of
/// the others. An empty one wants them all. It is called from several threads at once.
using Wanted = std::function<bool(Name)>;

struct Reading {
  Module module;
  Diagnostics diagnostics;          // in source order
  Diagnostics violations = {};      // what Part::verification finds, in source order too
  std::string note_on_doubts = {};  // for where a function has some: what they are, and the remedy
};

}  // namespace graph
