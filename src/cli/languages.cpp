#include "cli/languages.h"

#include <algorithm>
#include <array>

#include "bril/parse.h"
#include "bril/read.h"
#include "bril/typescript/compile.h"
#include "llvm/foreign.h"
#include "llvm/read.h"
#include "support/text.h"

namespace graph {
namespace {

Reading read_llvm(const Source& source, Depth depth, const Options& options) {
  return llvm::read(source, depth, options.threads);
}

template <bril::Parsed (*parse)(std::string_view)>
Reading read_bril(const Source& source, Depth depth, const Options& options) {
  return bril::read(source, parse(source.text()), depth, options.library_folders);
}

constexpr std::array<Language, 3> table = {{
    {"llvm", "LLVM IR", [](std::string_view e) { return e == "ll"; }, llvm::looks_like_llvm,
     read_llvm},
    {"bril", "Bril", [](std::string_view e) { return e == "bril" || e == "json"; },
     bril::looks_like_bril, read_bril<bril::parse>, bril::parse},
    {"ts", "TypeScript", [](std::string_view e) { return e == "ts"; },
     bril::typescript::looks_like_typescript, read_bril<bril::typescript::compile>,
     bril::typescript::compile},
}};

const Language& named(std::string_view name) {
  return *std::find_if(table.begin(), table.end(),
                       [&](const Language& language) { return language.name == name; });
}

}  // namespace

std::span<const Language> languages() { return table; }

const Language& language_of(const Source& source, const Options& options,
                            std::string_view otherwise) {
  if (!options.language.empty()) return named(options.language);
  if (bril::is_json(source.text())) return named("bril");
  const std::string extension = extension_of(source.name());
  for (const Language& language : table)
    if (language.has_extension(extension)) return language;
  for (const Language& language : table)
    if (language.starts(source.text())) return language;
  return named(otherwise);
}

}  // namespace graph
