#pragma once

#include <span>
#include <vector>

#include "llvm/verify/names.h"
#include "passes/build_cfg.h"

namespace graph::llvm {

/// All that the rules about one function's SSA form look at.
struct Subject {
  const Context& context;
  const Function& function;
  const LocalNames& names;
};

/// Reports each phi that follows an instruction of another kind in its block.
void check_phi_places(const Subject&);

/// Compares phis with their blocks' predecessors: there is one entry for each edge.
class PhiCheck {
 public:
  PhiCheck(const Subject& subject, const Cfg& cfg, Diagnostics& diagnostics)
      : subject_(subject), cfg_(cfg), diagnostics_(diagnostics), tallies_(cfg.size()) {}

  /// True if the phi is right. Past a block's first phi, the time follows the entries alone.
  bool check(BlockId block, const Instruction& phi, std::span<const Incoming> entries);

 private:
  struct Tally {
    std::uint32_t edges = 0;          // into the block at hand
    std::uint32_t entries = 0;        // in the phi at hand
    const Incoming* first = nullptr;  // of those entries
  };

  static constexpr std::size_t most_listed = 5;

  [[nodiscard]] const Mention& mention_of(OperandId id) const {
    return subject_.function.operand(id).mention;
  }
  void enter(BlockId block);
  bool count_entry(const Incoming& entry);
  [[nodiscard]] bool surely_differ(const Incoming& a, const Incoming& b) const;
  [[nodiscard]] std::string list_sources() const;
  void report_undefined(const Mention& label);
  void report_missing(const Instruction& phi);
  [[nodiscard]] std::string quote_block(BlockId block) const;

  const Subject& subject_;
  const Cfg& cfg_;
  Diagnostics& diagnostics_;
  BlockId block_ = no_id<BlockId>;
  std::vector<BlockId> sources_;  // its predecessors, each once
  IdVector<BlockId, Tally> tallies_;
};

}  // namespace graph::llvm
