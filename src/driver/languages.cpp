#include "driver/languages.h"

#include <algorithm>
#include <array>

#include "bril/parse.h"
#include "bril/read.h"
#include "bril/typescript/compile.h"
#include "driver/selection.h"
#include "gimple/dump.h"
#include "gimple/read.h"
#include "llvm/notation.h"
#include "llvm/read.h"
#include "llvm/recovery/other_languages.h"
#include "mir/read.h"
#include "support/failure.h"
#include "support/line_cleaner.h"
#include "support/text.h"

namespace graph {
namespace {

Reading read_llvm(const Source& source, Parts parts, const ReadOptions& options) {
  // Questions about calls, variables and rules look beyond the functions that are chosen.
  if (options.patterns.empty() || parts.reports_violations() || parts.has(Part::callees) ||
      (parts.has(Part::variables) && !parts.has(Part::semantics)))
    return llvm::read(source, parts, options.threads, {}, options.llvm_release);
  const Selection selection(options.patterns);
  return llvm::read(source, parts, options.threads,
                    [&](Name name) { return selection.may_select(name, llvm::notation); });
}

Reading read_bril(const Source& source, Parts parts, const ReadOptions& options) {
  return bril::parse_and_read(source, parts, options.library_folders, options.threads);
}

Reading read_typescript(const Source& source, Parts parts, const ReadOptions& options) {
  return bril::read(source, bril::typescript::compile(source.text()), parts,
                    options.library_folders);
}

Reading read_gimple(const Source& source, Parts parts, const ReadOptions&) {
  return gimple::read(source, parts);
}

Reading read_mir(const Source& source, Parts parts, const ReadOptions&) {
  // rustc gives the same extension to a language of its own.
  if (auto message = llvm::diagnose_rust_mir(source.text()))
    return {Module(parts), refusal(*message)};
  return mir::read(source, parts);
}

// A dump of GCC's starts with a semicolon, as a comment of LLVM's does, so GIMPLE is tested first.
constexpr std::array<Language, 5> table = {{
    {"gimple", "GIMPLE", gimple::is_dump_name, gimple::looks_like_dump, read_gimple},
    {"mir", "machine IR", [](std::string_view path) { return extension_of(path) == "mir"; },
     mir::looks_like_mir, read_mir},
    {"llvm", "LLVM IR", [](std::string_view path) { return extension_of(path) == "ll"; },
     llvm::looks_like_llvm, read_llvm},
    {"bril", "Bril",
     [](std::string_view path) { return contains("bril json", extension_of(path)); },
     bril::looks_like_bril, read_bril,
     [](std::string_view text, unsigned threads) { return bril::parse_with({threads}, text); }},
    {"ts", "TypeScript", [](std::string_view path) { return extension_of(path) == "ts"; },
     bril::typescript::looks_like_typescript, read_typescript,
     [](std::string_view text, unsigned) { return bril::typescript::compile(text); }},
}};

const Language& named(std::string_view name) {
  for (const Language& language : table)
    if (language.name == name) return language;
  throw Failure("no language is called " + quote(name));
}

}  // namespace

std::span<const Language> languages() { return table; }

// A dump of an interprocedural pass may have any amount of prose before its first function.
const Language* language_of_text(std::string_view text) {
  for (const std::string_view examined : {text.substr(0, sample_size), text})
    for (const Language& language : table)
      if (language.starts(examined)) return &language;
  return nullptr;
}

const Language& language_of(const Source& source, std::string_view given,
                            std::string_view fallback) {
  if (!given.empty()) return named(given);
  if (bril::is_json(source.text())) return named("bril");
  for (const Language& language : table)
    if (language.has_name(source.name())) return language;
  const Language* const language = language_of_text(source.text());
  return language != nullptr ? *language : named(fallback);
}

}  // namespace graph
