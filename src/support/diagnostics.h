#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace graph {

enum class Severity : std::uint8_t { error, warning };

/// Another place that a diagnostic involves.
struct Note {
  Span span;
  std::string message;
};

struct Diagnostic {
  Severity severity;
  std::string_view kind;  // a fixed word for scripts, such as "undefined-label"
  Span span;              // where the fix goes
  std::string message;
  std::optional<Note> note = {};
  bool whole_file = false;              // then `span` means nothing
  bool concerns_all_functions = false;  // it stands for many places, so -f must not hide it

  void add_note(Span place, std::string text) { note = Note{place, std::move(text)}; }
};

[[nodiscard]] bool has_errors(std::span<const Diagnostic> diagnostics);

/// Collects faults as data. Only the command line prints them.
class Diagnostics {
 public:
  template <class... Args>
  Diagnostic& error(std::string_view kind, Span span, fmt::format_string<Args...> message,
                    Args&&... args) {
    return add({Severity::error, kind, span, fmt::format(message, std::forward<Args>(args)...)});
  }

  template <class... Args>
  Diagnostic& warning(std::string_view kind, Span span, fmt::format_string<Args...> message,
                      Args&&... args) {
    return add({Severity::warning, kind, span, fmt::format(message, std::forward<Args>(args)...)});
  }

  Diagnostic& add(Diagnostic diagnostic);
  void add_all(std::span<const Diagnostic> others);

  /// Replaces each span with what `place` makes of it.
  void move_spans(const std::function<Span(Span)>& place);

  /// Puts the diagnostics in source order.
  void sort();

  /// Those placed in `span`, once sorted.
  [[nodiscard]] std::span<const Diagnostic> within(Span span) const;

  [[nodiscard]] std::span<const Diagnostic> all() const { return items_; }
  [[nodiscard]] Diagnostic& last() { return items_.back(); }
  [[nodiscard]] bool has_errors() const { return graph::has_errors(items_); }

 private:
  std::vector<Diagnostic> items_;
};

/// The one fault of a file that is not in the language at all.
[[nodiscard]] Diagnostics refusal(std::string message);

}  // namespace graph
