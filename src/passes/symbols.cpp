#include "passes/symbols.h"

#include "passes/chains.h"

namespace graph {

Symbols::Symbols(const Module& module) : names_(name_globals(module)) {
  for (const GlobalId id : module.globals.ids()) {
    const Global& global = module.globals[id];
    const GlobalId target = global.kind == GlobalKind::alias ? names_.find(global.target) : id;
    meanings_.add(target == no_id<GlobalId> ? id : target);
  }
  shorten_chains(meanings_);
}

}  // namespace graph
