#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "passes/diff/shape.h"

namespace graph {

/// Remembers the shapes of a module's instructions. Most differ from an earlier one only in the
/// names of their values and labels, which a shape leaves out, and these need not be scanned.
class LineCache {
 public:
  struct Known {
    Hash shape;
    std::vector<Reference> references;
  };

  explicit LineCache(const TermReader& reader) : reader_(reader) {}

  /// Makes the instruction the current one, and returns null if none like it has been learnt.
  const Known* find(const Function&, InstructionId);

  /// The values and the labels that the current instruction names, according to the AST.
  [[nodiscard]] const std::vector<Name>& values() const { return values_; }
  [[nodiscard]] const std::vector<Name>& labels() const { return labels_; }

  /// Keeps the shape of the current instruction, if its terms name the same values and labels.
  void learn(std::span<const Term>, Hash shape, std::span<const Reference>);

 private:
  void add_text(Span);
  void add_number(std::uint32_t);
  void cut_out(Span);

  const TermReader& reader_;
  std::unordered_map<std::string, Known> known_;

  // The current instruction
  std::string key_;   // all that its terms depend on, but for its values and labels
  Offset added_ = 0;  // The key has the text up to here.
  std::vector<Name> values_;
  std::vector<Name> labels_;
};

}  // namespace graph
