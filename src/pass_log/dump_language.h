#pragma once

#include <string_view>

#include "ast/reading.h"
#include "passes/diff/listing.h"
#include "support/source.h"

namespace graph::pass_log {

/// All that a history needs to know of the language that a dump is in. Each dump names its own, so
/// the steps of one function may be in several.
struct DumpLanguage {
  std::string_view name;  // as --from spells it

  /// Reads the dump of one function.
  Reading (*read)(const Source&, Parts);

  /// Adds to a listing what only the text of its instructions shows.
  void (*complete)(Listing&) = [](Listing&) {};

  /// Whether two dumps differ only in numbers that mean nothing. A `true` spares the reading.
  bool (*is_renumbering)(std::string_view before, std::string_view after) =
      [](std::string_view, std::string_view) { return false; };
};

extern const DumpLanguage llvm_dumps;
extern const DumpLanguage mir_dumps;
extern const DumpLanguage gimple_dumps;

}  // namespace graph::pass_log
