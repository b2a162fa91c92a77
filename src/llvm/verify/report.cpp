#include "llvm/verify/report.h"

namespace graph::llvm {

Diagnostic& Report::add(Releases refused_by, std::string_view kind, Span span,
                        std::string message) {
  if (is_error(refused_by)) {
    ++error_count_;
    return diagnostics_.add({Severity::error, kind, span, std::move(message)});
  }
  if (concerns(refused_by)) message += fmt::format(" (an error in {})", describe(refused_by));
  return diagnostics_.add({Severity::warning, kind, span, std::move(message)});
}

}  // namespace graph::llvm
