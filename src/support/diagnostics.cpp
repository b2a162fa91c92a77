#include "support/diagnostics.h"

#include <algorithm>

namespace graph {

Diagnostic& Diagnostics::add(Diagnostic diagnostic) {
  return items_.emplace_back(std::move(diagnostic));
}

void Diagnostics::add_all(std::span<const Diagnostic> others) {
  items_.insert(items_.end(), others.begin(), others.end());
}

void Diagnostics::move_spans(const std::function<Span(Span)>& place) {
  for (Diagnostic& item : items_) {
    item.span = place(item.span);
    if (item.note) item.note->span = place(item.note->span);
  }
}

void Diagnostics::sort() {
  const auto precedes = [](const Diagnostic& a, const Diagnostic& b) {
    return a.span.begin < b.span.begin;
  };
  // Most lists are in order already, and a stable sort would need 50% more memory.
  if (!std::is_sorted(items_.begin(), items_.end(), precedes))
    std::stable_sort(items_.begin(), items_.end(), precedes);
}

std::span<const Diagnostic> Diagnostics::within(Span span) const {
  const auto first = std::partition_point(
      items_.begin(), items_.end(), [&](const Diagnostic& d) { return d.span.begin < span.begin; });
  const auto last = std::partition_point(
      first, items_.end(), [&](const Diagnostic& d) { return d.span.begin <= span.end; });
  return {first, last};
}

Diagnostics refusal(std::string message) {
  Diagnostics diagnostics;
  diagnostics.add({Severity::error, "not-ir", {}, std::move(message)}).whole_file = true;
  return diagnostics;
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& d) { return d.severity == Severity::error; });
}

}  // namespace graph
