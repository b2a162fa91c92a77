#pragma once

#include <span>
#include <string_view>

#include "ast/reading.h"
#include "driver/read_options.h"
#include "support/source.h"

namespace graph {

namespace bril {
struct Parsed;
}

struct Language {
  std::string_view name;   // as --from spells it
  std::string_view title;  // as messages spell it
  bool (*has_name)(std::string_view path);
  bool (*starts)(std::string_view text);
  Reading (*read)(const Source&, Parts, const ReadOptions&);
  bril::Parsed (*parse_as_bril)(std::string_view text, unsigned threads) = nullptr;
};

[[nodiscard]] std::span<const Language> languages();

/// Returns null if the text looks like no language.
[[nodiscard]] const Language* language_of_text(std::string_view text);

/// Returns the language called `given`. If that is empty, JSON is taken for Bril; otherwise the
/// file's name decides, then the start of its text, and last `fallback`. Throws Failure if no
/// language is called `given`.
[[nodiscard]] const Language& language_of(const Source&, std::string_view given,
                                          std::string_view fallback);

}  // namespace graph
