#include "llvm/verify/verify.h"

#include <algorithm>

#include "llvm/verify/globals.h"
#include "llvm/verify/ssa.h"
#include "llvm/verify/types.h"
#include "support/parallel.h"

namespace graph::llvm {

void check_rules(Draft& draft, unsigned threads) {
  const Module& module = draft.module;
  const bool has_aliases =
      std::any_of(draft.types.begin(), draft.types.end(),
                  [](const auto& type) { return type.body.kind != TypeKind::structure; });
  const NameTable<GlobalId> globals = name_globals(module);
  std::vector<Diagnostics> found(module.functions.size());
  parallel_for(found.size(), threads, [&](std::size_t index) {
    const Function& function = module.functions[id_at<FunctionId>(index)];
    const Typing& typing = draft.facts[id_at<FunctionId>(index)].typing;
    const Values values(function, typing, globals, found[index]);
    const Subject subject{module, function, typing, values};
    check_ssa(subject, found[index]);
    check_types(subject, has_aliases, found[index]);
    found[index].sort();
  });
  check_globals(draft, found, draft.diagnostics);
  for (const Diagnostics& some : found) draft.diagnostics.add_all(some.all());
}

}  // namespace graph::llvm
