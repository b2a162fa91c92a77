#pragma once

#include "llvm/verify/context.h"

namespace graph::llvm {

/// A local name in a debug record or a `!DIArgList`.
struct RecordedValue {
  Mention mention;
  Span type;  // empty unless it is one word, such as `i32`
};

/// The parser only skims those, so this scans them.
[[nodiscard]] std::vector<RecordedValue> values_in_records(std::string_view text,
                                                           std::span<const Span> records,
                                                           StringPool&);

}  // namespace graph::llvm
