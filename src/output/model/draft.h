#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "output/model/shown_code.h"
#include "passes/diff/module_listing.h"

namespace graph {

struct Draft;

/// The lines that a reader may take for the other version of a changed line.
class Opposite {
 public:
  void add(const Draft&);

  /// Whether any of the lines lacks a reference or an attachment, which must then be shown.
  [[nodiscard]] bool lacks(Hash key) const;

 private:
  std::size_t lines_ = 0;
  std::unordered_map<Hash, std::size_t> lines_with_;
};

/// One version of a changed line, before it is known which of its references need writing out.
struct Draft {
  /// A hash for each term that lies in an attachment or refers to an entity, and 0 for the others.
  /// Two terms with the same hash say the same at the same place in their lines.
  [[nodiscard]] std::vector<Hash> keys() const;

  /// A term as the new file would spell it.
  [[nodiscard]] std::string text_of(const Term&) const;

  [[nodiscard]] ShownCode spell(const Opposite&) const;

  const Module& module;
  const ModuleListing* surroundings;  // null for a function that is compared on its own
  std::vector<Term> terms;

  /// Gives the text to show for a value or a label, or nothing to keep its own.
  std::function<std::string(const CodeToken&)> rename = {};
};

}  // namespace graph
