#pragma once

#include "llvm/releases.h"
#include "support/diagnostics.h"

namespace graph::llvm {

/// Gives each fault its severity. A fault is an error if all the releases in question refuse it,
/// and a warning that names them if only some do.
class Report {
 public:
  /// `in_question` is the release that the user has named, or else all that can read the text.
  explicit Report(Releases in_question) : in_question_(in_question) {}

  /// For what no release takes.
  template <class... Args>
  Diagnostic& error(std::string_view kind, Span span, fmt::format_string<Args...> message,
                    Args&&... args) {
    return refusal(all_releases, kind, span, message, std::forward<Args>(args)...);
  }

  /// For what is harmless where it is legal.
  template <class... Args>
  Diagnostic& refusal(Releases refused_by, std::string_view kind, Span span,
                      fmt::format_string<Args...> message, Args&&... args) {
    if (!concerns(refused_by)) return ignored_;
    return mistake(refused_by, kind, span, message, std::forward<Args>(args)...);
  }

  /// For what deserves a warning even where it is legal.
  template <class... Args>
  Diagnostic& mistake(Releases refused_by, std::string_view kind, Span span,
                      fmt::format_string<Args...> message, Args&&... args) {
    return add(refused_by, kind, span, fmt::format(message, std::forward<Args>(args)...));
  }

  [[nodiscard]] bool is_error(Releases refused_by) const {
    return refused_by.includes(in_question_);
  }
  [[nodiscard]] bool concerns(Releases releases) const {
    return static_cast<bool>(releases & in_question_);
  }
  [[nodiscard]] std::size_t error_count() const { return error_count_; }
  [[nodiscard]] Diagnostics& diagnostics() { return diagnostics_; }

 private:
  Diagnostic& add(Releases refused_by, std::string_view kind, Span, std::string message);

  Releases in_question_;
  Diagnostics diagnostics_;
  Diagnostic ignored_{};  // takes the note of a fault that is left out
  std::size_t error_count_ = 0;
};

}  // namespace graph::llvm
