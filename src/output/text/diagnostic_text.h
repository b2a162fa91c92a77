#pragma once

#include <string>
#include <string_view>

#include "support/diagnostics.h"
#include "support/source.h"

namespace graph {

/// `file:line:column: error: message`, the source line and a caret; then the same for a note.
[[nodiscard]] std::string format_diagnostic(const Diagnostic&, std::string_view file, const Lines&,
                                            bool colour);

/// One line, `place: kind: message`, where `kind` is "error", "warning" or "note".
[[nodiscard]] std::string format_message(std::string_view place, std::string_view kind,
                                         std::string_view message, bool colour);

/// One line of JSON.
[[nodiscard]] std::string format_diagnostic_json(const Diagnostic&, std::string_view file,
                                                 const Lines&);

[[nodiscard]] std::string_view name_of(Severity);

}  // namespace graph
