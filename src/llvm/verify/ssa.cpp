#include "llvm/verify/ssa.h"

#include "llvm/notation.h"
#include "llvm/opcodes.h"
#include "passes/loops.h"

namespace graph::llvm {
namespace {

/// The result of an instruction.
struct Result {
  Mention mention;
  InstructionId instruction;
  BlockId block;
};

class DominanceCheck {
 public:
  DominanceCheck(const Subject& subject, const Flow& flow)
      : subject_(subject),
        function_(subject.function),
        cfg_(flow.cfg),
        is_exact_(flow.is_exact),
        dominators_(cfg_),
        ways_in_(cfg_.size()) {
    for (const BlockId from : dominators_.order())
      for (const BlockId to : cfg_.successors[from])
        if (!is_back_edge(dominators_, from, to)) ++ways_in_[to];
  }

  /// LLVM lets unreachable code use anything.
  void check_uses() {
    for (const BlockId block : dominators_.order())
      for (const InstructionId id : function_.blocks[block].instructions)
        if (const Instruction& user = function_.instructions[id]; !user.is_phi)
          for (const OperandId operand : user.operands) check_use(operand, id, block);
  }

  /// A phi uses its value at the end of the block that it comes from.
  void check_incoming(const Incoming& entry, BlockId phi_block) {
    const std::optional<Result> result = result_named_by(entry.value);
    const BlockId from = entry.predecessor;
    if (!result || from == no_id<BlockId> || !dominators_.reaches(from)) return;
    const bool straight_from_invoke =
        is_invoke(*result) && result->block == from && cfg_.successors[from][0] == phi_block;
    if (!straight_from_invoke && !is_available(*result, from))
      report(entry.value, *result,
             "is not defined on every path to the end of block " +
                 quote(function_.blocks[from].label.name.str()));
  }

 private:
  [[nodiscard]] std::optional<Result> result_named_by(OperandId operand) const {
    const DefinitionId id = subject_.names.definition_of(operand);
    if (id == no_id<DefinitionId> || function_.operand(operand).role == Role::mention)
      return std::nullopt;
    const InstructionId definer = function_.def_use->definer[id];
    if (definer == no_id<InstructionId>) return std::nullopt;
    return Result{function_.definitions[id], definer, function_.def_use->block_of[definer]};
  }

  /// Code after a block's terminator makes a block that has none, and that has an error of its own.
  [[nodiscard]] bool is_after_terminator(BlockId id) const {
    const Block& block = function_.blocks[id];
    return !is_exact_ && id != entry_block && block.label.span.empty() &&
           !function_.instructions[block.instructions.back()].is_terminator &&
           block.needs_terminator;
  }

  [[nodiscard]] bool is_invoke(const Result& result) const {
    // In a faulty graph its normal edge may be missing.
    return is_exact_ && opcode_of(function_.instructions[result.instruction]) == Opcode::invoke;
  }

  /// Whether the result exists by the end of a block. An invoke's exists only along its normal
  /// edge.
  [[nodiscard]] bool is_available(const Result& result, BlockId block) const {
    if (!dominators_.dominates(result.block, block)) return false;
    if (!is_invoke(result)) return true;
    const BlockId normal = cfg_.successors[result.block][0];
    return dominators_.parent(normal) == result.block && ways_in_[normal] == 1 &&
           dominators_.dominates(normal, block);
  }

  void check_use(OperandId use, InstructionId user, BlockId block) {
    const std::optional<Result> result = result_named_by(use);
    if (!result || is_after_terminator(result->block)) return;
    if (result->instruction == user)
      report(use, *result, "is used in its own definition, which only a phi may do");
    else if (result->block == block && result->instruction > user)
      report(use, *result, "is used before it is defined");
    else if (!is_available(*result, block))
      report(
          use, *result,
          is_invoke(*result) && dominators_.dominates(result->block, block)
              ? "is the result of an invoke, so it exists only on the path where the call returned"
              : "is not defined on every path to this use; a phi can merge the paths' values");
  }

  /// LLVM 22 drops an old `@llvm.lifetime` call, which has a size, unless it marks an alloca.
  [[nodiscard]] Releases refuse(OperandId use, const Result& result) const {
    const bool is_old_marker =
        function_.operand(use).role == Role::marker &&
        function_.operand(id_at<OperandId>(index_of(use) - 1)).role == Role::marker;
    return is_old_marker && opcode_of(function_.instructions[result.instruction]) != Opcode::alloca_
               ? until(21)
               : all_releases;
  }

  void report(OperandId use, const Result& result, const std::string& complaint) {
    subject_.context.report
        .mistake(refuse(use, result), "not-dominated", function_.operand(use).mention.span, "{} {}",
                 quote_local(result.mention.name), complaint)
        .add_note(result.mention.span, "the definition, in block " +
                                           quote(function_.blocks[result.block].label.name.str()) +
                                           ", does not dominate the use");
  }

  const Subject& subject_;
  const Function& function_;
  const Cfg& cfg_;
  bool is_exact_;
  Dominators dominators_;
  IdVector<BlockId, std::uint32_t> ways_in_;  // the edges into each block, less back edges
};

void check_entry(const Function& function, const Targets& targets, Diagnostics& diagnostics) {
  for (const SuccessorId id : function.successors.ids())
    if (targets[id] == entry_block)
      diagnostics
          .error("branch-to-entry", function.successors[id].target.span,
                 "nothing may branch to the entry block; put a new first block before it")
          .add_note(function.blocks.front().label.span, "the entry block starts here");
}

}  // namespace

void check_ssa(const Subject& subject, const Flow& flow) {
  const Function& function = subject.function;
  Diagnostics& diagnostics = subject.context.report.diagnostics();
  check_entry(function, flow.targets, diagnostics);
  check_phi_places(subject);
  // A path that avoids a definition stays one whatever edges are missing.
  DominanceCheck dominance(subject, flow);
  dominance.check_uses();
  if (!flow.is_exact) return;  // a phi's faults could be mere echoes

  PhiCheck phis(subject, flow.cfg, diagnostics);
  for (const BlockId block : function.blocks.ids()) {
    for (const Instruction& phi : function.instructions[function.blocks[block].instructions]) {
      if (!phi.is_phi || phi.is_broken) continue;
      const std::vector<Incoming> entries = incoming_of(function, phi);
      if (!phis.check(block, phi, entries)) continue;
      for (const Incoming& entry : entries) dominance.check_incoming(entry, block);
    }
  }
}

}  // namespace graph::llvm
