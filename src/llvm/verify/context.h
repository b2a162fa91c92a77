#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "ast/name_table.h"
#include "llvm/addressed_blocks.h"
#include "llvm/notation.h"
#include "llvm/types/spelling.h"
#include "llvm/verify/report.h"
#include "llvm/verify/type_facts.h"

namespace graph::llvm {

/// What every rule works with. All but the report is shared among threads.
struct Context {
  const ParsedModule& parsed;
  const Module& module;
  const TypeFacts& types;
  const NameTable<GlobalId>& globals;
  const AddressedBlocks& addressed_blocks;
  bool keeps_debug_info;  // LLVM drops it all from a module that does not give its version
  Report& report;

  [[nodiscard]] std::string_view text(Span span) const { return slice(module.text, span); }
  [[nodiscard]] std::string quoted(Span span) const { return quote(module.one_line(span)); }
  [[nodiscard]] std::string spell(TypeId type) const { return spell_type(types, type); }

  // NOLINTBEGIN(modernize-use-nodiscard): these report a fault, so their results are optional

  /// Reports two types that the releases `seen_by` tell apart. Where those are not all, the types
  /// differ only in what their pointers point to, and the fault has a kind of its own.
  template <class... Args>
  Diagnostic& mismatch(Releases seen_by, std::string_view kind, Span span,
                       fmt::format_string<Args...> message, Args&&... args) const {
    return report.mistake(seen_by, kind_of_mismatch(seen_by, kind), span, message,
                          std::forward<Args>(args)...);
  }
  [[nodiscard]] static std::string_view kind_of_mismatch(Releases seen_by, std::string_view kind) {
    return seen_by == all_releases ? kind : "pointee-mismatch";
  }

  /// Reports it if some release tells the two types apart. The message takes their spellings. The
  /// result is null if there is nothing to report.
  Diagnostic* compare(TypeId found, TypeId wanted, std::string_view kind, Span span,
                      fmt::format_string<std::string, std::string> message) const {
    const Releases seen_by = types.difference(found, wanted);
    return seen_by ? &mismatch(seen_by, kind, span, message, spell(found), spell(wanted)) : nullptr;
  }

  /// LLVM reads a text in one pass, and takes a struct for opaque until it meets the definition.
  /// Returns false after an error.
  bool check_defined_before(TypeId type, Span use, Releases refused_by) const {
    if (types.kind(type) != TypeKind::named || types.definition(type).begin < use.begin)
      return true;
    report
        .refusal(refused_by, "late-type", use,
                 "LLVM needs the fields of {} here, so it must be defined first", spell(type))
        .add_note(types.definition(type), "move this definition up");
    return !report.is_error(refused_by);
  }

  // NOLINTEND(modernize-use-nodiscard)
};

[[nodiscard]] inline std::string quote_global(Name name) {
  return quote(spell(name, Scope::global));
}

[[nodiscard]] inline bool is_intrinsic(Name function) {
  return function.text().starts_with("llvm.");
}

/// Whether the operand is a local name that the function defines.
[[nodiscard]] inline bool is_defined(const Function& function, OperandId id) {
  const ValueId value = function.def_use->used_value[id];
  return value != no_id<ValueId> && !function.def_use->definitions[value].empty();
}

/// The instruction whose result the operand is; else null.
[[nodiscard]] inline const Instruction* definer_of(const Function& function, OperandId id) {
  if (!is_defined(function, id)) return nullptr;
  const DefUse& chains = *function.def_use;
  const InstructionId definer = chains.definer[chains.definitions[chains.used_value[id]][0]];
  return definer == no_id<InstructionId> ? nullptr : &function.instructions[definer];
}

/// The words that lie in a span. They must be in order.
[[nodiscard]] inline std::span<const Word> words_within(std::span<const Word> words, Span span) {
  const auto first = std::partition_point(
      words.begin(), words.end(), [&](const Word& word) { return word.span.begin < span.begin; });
  const auto last = std::find_if(first, words.end(),
                                 [&](const Word& word) { return word.span.begin >= span.end; });
  return {first, last};
}

}  // namespace graph::llvm
