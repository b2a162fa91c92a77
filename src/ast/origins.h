#pragma once

#include <algorithm>
#include <vector>

#include "support/span.h"

namespace graph {

/// Where the parts of a printed text came from. JSON and TypeScript are shown as Bril text, but a
/// message has to point into the file that the user has.
class Origins {
 public:
  struct Entry {
    Span printed;
    Span source;
  };

  Origins() = default;
  explicit Origins(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::stable_sort(entries_.begin(), entries_.end(),
                     [](const Entry& a, const Entry& b) { return precedes(a.printed, b.printed); });
  }

  /// A span that is no recorded part stands for the widest one that starts with it, else for the
  /// next. With no entries, the text is the source.
  [[nodiscard]] Span source_of(Span span) const {
    if (entries_.empty()) return span;
    auto found = first_from(span);
    if (found->printed.begin != span.begin || found->printed.end != span.end)
      found = first_from({span.begin, UINT32_MAX});
    return found->source;
  }

 private:
  static bool precedes(Span a, Span b) {
    return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
  }

  [[nodiscard]] std::vector<Entry>::const_iterator first_from(Span span) const {
    return std::partition_point(entries_.begin(), entries_.end() - 1,
                                [&](const Entry& entry) { return precedes(entry.printed, span); });
  }

  std::vector<Entry> entries_;
};

}  // namespace graph
