#include "llvm/read.h"

#include "llvm/check.h"
#include "llvm/foreign.h"
#include "llvm/numbering.h"
#include "llvm/parse.h"
#include "llvm/remarks.h"
#include "support/foreign_text.h"

namespace graph::llvm {
namespace {

/// An alloca's name is known only once the results are numbered.
void name_locals(Draft& draft) {
  for (const FunctionId id : draft.module.functions.ids()) {
    Function& function = draft.module.functions[id];
    for (const Allocation& allocation : draft.facts[id].allocations)
      function.locals.push_back(
          {function.instructions[allocation.instruction].result, allocation.type});
  }
}

}  // namespace

Reading read(const Source& source, Depth depth, unsigned threads, const Wanted& wanted) {
  if (auto message = diagnose_binary(source.text())) return {{}, refusal(*message)};
  // Starting a thread takes longer than all that is done with a short text.
  threads = std::min(threads, static_cast<unsigned>(1 + source.text().size() / default_piece_size));
  Draft draft = parse(source.text(), depth, threads, default_piece_size, wanted);
  if (wanted && lacks_signs_of_age(draft)) draft = parse(source.text(), depth, threads);
  if (draft.module.functions.empty() && draft.diagnostics.has_errors())
    if (auto message = diagnose_other_language(source.name(), source.text()))
      return {{}, refusal(*message)};

  assign_numbers(draft, depth, threads);
  name_locals(draft);
  if (depth == Depth::remarks) add_remarks(draft);
  if (depth == Depth::rules) check_rules(draft, threads);
  draft.diagnostics.sort();
  return {std::move(draft.module), std::move(draft.diagnostics)};
}

}  // namespace graph::llvm
