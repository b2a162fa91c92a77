#pragma once

#include <span>
#include <string_view>

#include "ast/reading.h"
#include "cli/options.h"

namespace graph {

namespace bril {
struct Parsed;
}

struct Language {
  std::string_view name;
  std::string_view title;
  bool (*has_name)(std::string_view path);
  bool (*starts)(std::string_view text);
  Reading (*read)(const Source&, Depth, const Options&);
  bril::Parsed (*parse_as_bril)(std::string_view text) = nullptr;
};

[[nodiscard]] std::span<const Language> languages();

/// Null if the text looks like none of them.
[[nodiscard]] const Language* language_of_text(std::string_view text);

/// By --from; else Bril for JSON; else by the extension; else by how the text starts; else the one
/// called `otherwise`.
[[nodiscard]] const Language& language_of(const Source&, const Options&,
                                          std::string_view otherwise);

}  // namespace graph
