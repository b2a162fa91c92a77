#include "llvm/verify/verify.h"

#include <unordered_set>

#include "llvm/verify/definitions.h"
#include "llvm/verify/dialect.h"
#include "llvm/verify/exceptions.h"
#include "llvm/verify/globals.h"
#include "llvm/verify/numbers.h"
#include "llvm/verify/ssa.h"
#include "llvm/verify/type_forms.h"
#include "llvm/verify/values.h"
#include "llvm/verify/words.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// Returns the uses of globals that are undefined.
std::vector<Operand> verify_function(const Context& context, FunctionId id) {
  const Function& function = context.module.functions[id];
  if (function.is_skipped) return {};
  const FunctionFacts& facts = context.parsed.facts[id];
  const LocalNames names(function, context.globals);
  Diagnostics reported_elsewhere;
  const Flow flow = analyse_flow(context.module, function, reported_elsewhere);
  StringPool pool;
  const auto recorded = values_in_records(context.module.text, facts.debug_records, pool);

  check_numbers(context, facts.wrong_numbers, &function);
  std::vector<Operand> undefined = check_names(context, function, names, recorded);
  check_ssa({context, function, names}, flow);
  check_exceptions(context, id, flow);
  check_instructions(context, id, names, recorded);
  return undefined;
}

bool has_debug_info_version(const ParsedModule& parsed) {
  constexpr Offset longest_flag = 64;
  return std::any_of(parsed.metadata.begin(), parsed.metadata.end(), [&](const auto& definition) {
    return definition.node.size() < longest_flag &&
           slice(parsed.module.text, definition.node).find("Debug Info Version") !=
               std::string_view::npos;
  });
}

/// The checks of all that is not a function's body. They are independent, as the functions are.
constexpr std::array<void (*)(const Context&), 4> module_checks = {
    check_namespaces,
    check_definitions,
    check_outer_constants,
    [](const Context& context) {
      check_numbers(context, context.parsed.wrong_numbers, nullptr);
      check_words(context, context.parsed.words, Opcode::invalid);
    },
};

/// Of the faults that stand for many places, it keeps the first with each message. A use that its
/// definition does not reach most likely has the wrong name, so its type goes unmentioned.
Diagnostics merge_faults(std::span<const Diagnostics> lists) {
  Diagnostics all;
  std::unordered_set<std::string_view> said;
  std::unordered_set<Offset> misplaced_uses;
  for (const Diagnostics& list : lists) {
    for (const Diagnostic& fault : list.all()) {
      if (fault.kind == "not-dominated") misplaced_uses.insert(fault.span.begin);
      const bool is_echo =
          fault.kind == "type-mismatch" && misplaced_uses.contains(fault.span.begin);
      if (!is_echo && (!fault.concerns_all_functions || fault.kind == "invalid-type" ||
                       said.insert(fault.message).second))
        all.add(fault);
    }
  }
  all.sort();
  return all;
}

}  // namespace

Diagnostics verify(const ParsedModule& parsed, unsigned threads) {
  const Module& module = parsed.module;
  Dialect dialect = find_dialect(parsed, threads);
  TypeFacts types(parsed);
  const NameTable<GlobalId> globals = name_globals(module);
  const AddressedBlocks addressed_blocks(parsed, globals);
  const bool keeps_debug_info = has_debug_info_version(parsed);
  const auto context_for = [&](Report& report) {
    return Context{parsed, module, types, globals, addressed_blocks, keeps_debug_info, report};
  };

  Report module_report(dialect.in_question);
  const Context context = context_for(module_report);
  types.disregard(check_type_forms(context));

  std::vector<Diagnostics> found(module_checks.size() + module.functions.size());
  IdVector<FunctionId, std::vector<Operand>> undefined(module.functions.size());
  parallel_for(found.size(), threads, [&](std::size_t index) {
    Report report(dialect.in_question);
    if (index < module_checks.size()) {
      module_checks[index](context_for(report));
    } else {
      const auto id = id_at<FunctionId>(index - module_checks.size());
      undefined[id] = verify_function(context_for(report), id);
    }
    found[index] = std::move(report.diagnostics());
  });

  for (const Span word : dialect.unknown_attributes) report_unknown_attribute(context, word);
  for (const auto& [word, opcode] : dialect.course_spellings)
    report_course_spelling(context, word, opcode);
  check_global_names(context, undefined);

  found.push_back(std::move(dialect.faults));
  found.push_back(std::move(module_report.diagnostics()));
  return merge_faults(found);
}

}  // namespace graph::llvm
