#include "llvm/verify/verify.h"

#include "llvm/verify/globals.h"
#include "llvm/verify/ssa.h"
#include "llvm/verify/types.h"
#include "llvm/verify/words.h"
#include "support/parallel.h"

namespace graph::llvm {

void verify(ParsedModule& parsed, unsigned threads) {
  const Module& module = parsed.module;
  const ComparableTypes types(module);
  const NameTable<GlobalId> globals = name_globals(module);
  std::vector<Diagnostics> found(module.functions.size());
  parallel_for(found.size(), threads, [&](std::size_t index) {
    const Function& function = module.functions[id_at<FunctionId>(index)];
    const FunctionFacts& facts = parsed.facts[id_at<FunctionId>(index)];
    check_words(module.text, facts.words, found[index]);
    const LocalNames names(function, globals);
    const Subject subject{module, function, names};
    check_names(subject, facts.debug_records, found[index]);
    check_ssa(subject, found[index]);
    check_types(subject, types, found[index]);
    found[index].sort();
  });
  check_words(module.text, parsed.words, parsed.diagnostics);
  for (const StringInitializer& string : parsed.strings)
    check_string_size(module, string, parsed.diagnostics);
  check_globals(parsed, found, parsed.diagnostics);
  for (const Diagnostics& some : found) parsed.diagnostics.add_all(some.all());
}

}  // namespace graph::llvm
