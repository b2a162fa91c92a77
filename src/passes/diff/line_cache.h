#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "passes/diff/shape.h"

namespace graph {

/// Remembers the shapes of instructions. Most differ from an earlier one only in the
/// names of their values and labels, which a shape leaves out, and these need not be scanned.
///
/// References name a module's entities. So a cache serves one module, or else any number of modules
/// in one language that have no entities.
class LineCache {
 public:
  struct Known {
    Hash shape;
    std::vector<Reference> references;
  };

  /// Makes the instruction the current one, and returns null if none like it has been learnt.
  const Known* move_to(const TermReader&, const Function&, InstructionId);

  /// The values and the labels that the current instruction names, according to the AST.
  [[nodiscard]] const std::vector<Name>& values() const { return values_; }
  [[nodiscard]] const std::vector<Name>& labels() const { return labels_; }

  /// Keeps the shape of the current instruction, if its terms name the same values and labels.
  void learn(std::span<const Term>, Hash shape, std::span<const Reference>);

 private:
  void add_text(std::string_view);
  void add_global(const Mention&);
  void add_number(std::uint32_t);
  void cut_out(Span);

  std::unordered_map<std::string, Known> known_;

  // The current instruction
  std::string_view text_;  // of its module
  std::string key_;        // all that its terms depend on, but for its values and labels
  Offset added_ = 0;       // The key has the text up to here.
  std::vector<Name> values_;
  std::vector<Name> labels_;
};

}  // namespace graph
