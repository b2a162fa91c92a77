#pragma once

#include <optional>
#include <vector>

#include "passes/dataflow/constants.h"
#include "passes/dataflow/liveness.h"
#include "passes/dataflow/question.h"
#include "passes/dataflow/reaching.h"

namespace graph::dataflow {

/// The answer to a question at each block's entry and exit, as lists that are ready to print.
class BlockFacts {
 public:
  enum class Side : std::uint8_t { in, out };
  enum class SubjectId : std::uint32_t {};

  /// A variable, or one of its definitions.
  struct Subject {
    Name variable;
    BlockId block = no_id<BlockId>;  // of the definition, where the name alone does not tell it
  };

  struct Item {
    SubjectId subject;
    Constant constant = {};
  };

  /// Throws TooComplex.
  BlockFacts(const Module&, const Function&, const Flow&, Question);
  BlockFacts(const BlockFacts&) = delete;
  BlockFacts& operator=(const BlockFacts&) = delete;

  /// From now on, leaves out the variables that are not live.
  void keep_only_live();

  /// At most that many items, in the order of their names.
  [[nodiscard]] std::vector<Item> list(BlockId, Side, std::size_t most = SIZE_MAX);

  /// Whether all the lists together have more items than that.
  [[nodiscard]] bool has_more_than(std::size_t most);

  [[nodiscard]] const IdVector<SubjectId, Subject>& subjects() const { return subjects_; }
  [[nodiscard]] bool is_doubtful() const { return steps_.is_doubtful; }

  /// Needs Question::constants.
  [[nodiscard]] const Constant& result_of(InstructionId id) const {
    return constants_->result_of(steps_.step_of[id]);
  }

 private:
  void name_definitions();
  void rank_subjects();
  [[nodiscard]] TrieId fact_at(const Solution<TrieId>&, BlockId, Side) const;
  [[nodiscard]] std::vector<VariableId> live_at(BlockId, Side, std::size_t most) const;
  [[nodiscard]] std::vector<Item> definitions_at(BlockId, Side, std::size_t most);
  [[nodiscard]] std::vector<VariableId> live_constants_at(BlockId, Side, std::size_t most);
  [[nodiscard]] std::vector<Item> gather(BlockId, Side, std::size_t most);

  const Function& function_;
  LanguageRules rules_;  // Physical registers are listed only if there are no others.
  StepGraph steps_;
  std::optional<Liveness> liveness_;
  std::optional<ReachingDefinitions> definitions_;
  std::optional<Constants> constants_;
  IdVector<SubjectId, Subject> subjects_;
  IdVector<SubjectId, std::uint32_t> ranks_;

  /// The last fact whose live constants were listed, and the variables that are constant in it.
  TrieId last_fact_ = empty_trie;
  BitSet last_constants_ = empty_set;
};

}  // namespace graph::dataflow
