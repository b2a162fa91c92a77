#include "llvm/read.h"

#include "llvm/numbering.h"
#include "llvm/recovery/demangled_names.h"
#include "llvm/recovery/other_languages.h"
#include "llvm/remarks.h"
#include "llvm/syntax/parse.h"
#include "llvm/verify/verify.h"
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

/// The one message for a text that is not IR at all. Clean IR is not searched.
std::optional<Diagnostics> refuse(const Source& source, const Draft& draft) {
  const bool has_errors = draft.diagnostics.has_errors();
  if (has_errors) {
    if (auto message = diagnose_rust_mir(source.text())) return refusal(*message);
    if (draft.module.functions.empty())
      if (auto message = diagnose_other_language(source.name(), source.text()))
        return refusal(*message);
  }
  // An escaped module that starts with a comment is all one comment, and so has no error.
  if (has_errors || draft.module.globals.empty()) return diagnose_escaped_text(source.text());
  return std::nullopt;
}

/// Trades the syntax errors that demangled names cause for one message, and whole graphs.
void read_past_demangled_names(Draft& draft, Depth depth) {
  const std::string_view text = draft.module.text;
  const std::optional<DemangledNames> names = find_demangled_names(text);
  if (!names) return;
  draft = parse_masked(text, names->masked, depth);
  draft.is_demangled = true;
  draft.diagnostics.error(
      "demangled-name", names->first,
      "the names in this IR were demangled, and LLVM takes such a name only in quotes; use the "
      "text from before c++filt, or turn off 'Demangle identifiers' in Compiler Explorer");
}

}  // namespace

Reading read(const Source& source, Depth depth, unsigned threads, const Wanted& wanted) {
  if (auto message = diagnose_binary(source.text())) return {{}, refusal(*message)};
  // Starting a thread takes longer than all that is done with a short text.
  threads = std::min(threads, static_cast<unsigned>(1 + source.text().size() / default_piece_size));
  Draft draft = parse(source.text(), depth, threads, default_piece_size, wanted);
  if (wanted && lacks_signs_of_age(draft)) draft = parse(source.text(), depth, threads);
  if (auto fault = refuse(source, draft)) return {{}, std::move(*fault)};
  if (draft.diagnostics.has_errors()) read_past_demangled_names(draft, depth);

  assign_numbers(draft, depth, threads);
  name_locals(draft);
  if (depth == Depth::remarks) add_remarks(draft);
  if (depth == Depth::rules) check_rules(draft, threads);
  draft.diagnostics.sort();
  return {std::move(draft.module), std::move(draft.diagnostics)};
}

}  // namespace graph::llvm
