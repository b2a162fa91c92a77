#include <array>

#include "passes/diff/align.h"
#include "passes/diff/match.h"

namespace graph {
namespace {

/// How alike two instructions must be to be aligned, with the strictest first.
enum class Similarity : std::uint8_t { deep_shape, shape, opcode, place };

/// The weight of the vote that two aligned instructions cast for pairing their results, for each
/// Similarity. `use_weight` is that of their vote for pairing their operands.
constexpr std::array<std::size_t, 4> definition_weights = {16, 8, 4, 2};
constexpr std::size_t use_weight = 2;

/// On real code, a third revision of the pairs shortens a difference by less than 1%.
constexpr int revisions = 2;

/// The instructions of two paired blocks that lie between those already aligned.
struct Gap {
  std::span<const InstructionId> olds;
  std::span<const InstructionId> news;
};

/// Aligns the instructions of paired blocks, and pairs the values that aligned ones define.
class ValueMatcher {
 public:
  ValueMatcher(const Version& before, const Version& after)
      : before_(before),
        after_(after),
        pairs_(before.listing.values.size(), after.listing.values.size()) {}

  Pairing<ValueId> run(const Pairing<BlockId>& blocks) {
    join_parameters();
    for (const BlockId old_id : blocks.new_of.ids())
      if (blocks.new_of[old_id] != no_id<BlockId>)
        align_blocks(before_.listing.code_of(old_id),
                     after_.listing.code_of(blocks.new_of[old_id]));
    // An instruction that is unique in both functions counts even if it has moved to another block.
    for (const auto& [i, j] : unique_in_both(before_.deep_shapes, after_.deep_shapes))
      vote(id_at<InstructionId>(i), id_at<InstructionId>(j), Similarity::deep_shape);
    for (const auto& [i, j] : unique_in_both(before_.shapes, after_.shapes))
      vote(id_at<InstructionId>(i), id_at<InstructionId>(j), Similarity::shape);
    for (const auto& [old_id, new_id] : votes_.ranking()) pairs_.join(old_id, new_id);
    for (int round = 0; round < revisions; ++round) revise();
    return std::move(pairs_);
  }

 private:
  /// Pairs the values anew, so that as many of the aligned instructions as possible become equal.
  /// An earlier pair stays where nothing speaks against it.
  void revise() {
    const Pairing<ValueId> earlier =
        std::exchange(pairs_, {before_.listing.values.size(), after_.listing.values.size()});
    Votes<ValueId> votes;
    for (const ValueId id : earlier.new_of.ids())
      if (earlier.new_of[id] != no_id<ValueId>) votes.add(id, earlier.new_of[id], 1);
    for (const auto& [old_id, new_id] : alike_) vote_for_equality(old_id, new_id, earlier, votes);
    join_parameters();
    for (const auto& [old_id, new_id] : votes.ranking()) pairs_.join(old_id, new_id);
  }

  /// A vote weighs most if that pair alone decides whether the instructions are equal. Roots that
  /// look alike are aligned by chance, so their own lines say little.
  void vote_for_equality(InstructionId old_id, InstructionId new_id,
                         const Pairing<ValueId>& earlier, Votes<ValueId>& votes) const {
    constexpr std::size_t deciding_weight = 4;
    const auto olds = before_.listing.value_mentions[before_.listing.lines[old_id].values];
    const auto news = after_.listing.value_mentions[after_.listing.lines[new_id].values];
    const std::size_t count = std::min(olds.size(), news.size());
    const auto differs = [&](std::size_t i) {
      return earlier.new_of[olds[i]] != news[i] ? 1U : 0U;
    };
    std::size_t differences = 0;
    for (std::size_t i = 0; i < count; ++i) differences += differs(i);
    const bool is_root = count == 1 && olds[0] == before_.listing.lines[old_id].result;
    for (std::size_t i = 0; i < count; ++i)
      votes.add(olds[i], news[i], differences == differs(i) && !is_root ? deciding_weight : 1);
  }

  /// Pairs parameters by position. If their number has changed, it pairs them by name, and leaves
  /// the rest to the votes of their uses.
  void join_parameters() {
    const auto olds = before_.listing.function.definitions[before_.listing.function.parameters];
    const auto news = after_.listing.function.definitions[after_.listing.function.parameters];
    const auto keys_of = [&](std::span<const Mention> parameters) {
      std::vector<Hash> keys;
      keys.reserve(parameters.size());
      for (const Mention& parameter : parameters)
        keys.push_back(olds.size() == news.size() ? keys.size() : parameter.name.hash());
      return keys;
    };
    for (const auto& [i, j] : unique_in_both(keys_of(olds), keys_of(news)))
      if (olds.size() == news.size() || olds[i].name.is_text())
        pairs_.join(id_at<ValueId>(i), id_at<ValueId>(j));
  }

  static std::vector<Hash> keys_of(const Version& version, std::span<const InstructionId> code,
                                   Similarity similarity) {
    std::vector<Hash> keys;
    for (const InstructionId id : code) {
      const OpcodeId opcode = version.listing.function.instructions[id].opcode;
      const std::array<Hash, 4> all = {version.deep_shapes[index_of(id)],
                                       version.shapes[index_of(id)],
                                       Name(version.listing.module.opcodes[opcode]).hash(), 0};
      keys.push_back(all[static_cast<std::size_t>(similarity)]);
    }
    return keys;
  }

  void align_gap(Gap gap, Similarity similarity, std::vector<Gap>& rest) {
    if (gap.olds.empty() || gap.news.empty()) return;
    if (similarity == Similarity::place && (gap.olds.size() > 1 || gap.news.size() > 1)) return;
    std::size_t i = 0;
    std::size_t j = 0;
    for (const auto& [next_i, next_j] :
         align(keys_of(before_, gap.olds, similarity), keys_of(after_, gap.news, similarity))) {
      rest.push_back({gap.olds.subspan(i, next_i - i), gap.news.subspan(j, next_j - j)});
      vote(gap.olds[next_i], gap.news[next_j], similarity);
      if (before_.shapes[index_of(gap.olds[next_i])] == after_.shapes[index_of(gap.news[next_j])])
        alike_.emplace_back(gap.olds[next_i], gap.news[next_j]);
      i = next_i + 1;
      j = next_j + 1;
    }
    rest.push_back({gap.olds.subspan(i), gap.news.subspan(j)});
  }

  void align_blocks(const std::vector<InstructionId>& olds,
                    const std::vector<InstructionId>& news) {
    using enum Similarity;
    std::vector<Gap> gaps = {{olds, news}};
    for (const Similarity similarity : {deep_shape, shape, opcode, place})
      for (const Gap gap : std::exchange(gaps, {})) align_gap(gap, similarity, gaps);
  }

  /// Whether uses are evidence for pairing two values. A value with one definition is identified by
  /// that definition instead, unless both values are roots that look alike.
  [[nodiscard]] bool are_known_by_uses(ValueId old_id, ValueId new_id) const {
    const Listing::Value& was = before_.listing.values[old_id];
    const Listing::Value& is = after_.listing.values[new_id];
    for (const Listing::Value* value : {&was, &is})
      if (value->definitions != 1 || value->definition == no_id<InstructionId>) return true;
    return before_.is_root(old_id) &&
           before_.shapes[index_of(was.definition)] == after_.shapes[index_of(is.definition)];
  }

  void vote(InstructionId old_id, InstructionId new_id, Similarity similarity) {
    const Listing::Line& was = before_.listing.lines[old_id];
    const Listing::Line& is = after_.listing.lines[new_id];
    if (was.result != no_id<ValueId> && is.result != no_id<ValueId>) {
      // Roots that look alike are aligned by chance, so that counts no more than a use.
      const bool is_weak_evidence =
          before_.is_root(was.result) && similarity == Similarity::deep_shape;
      votes_.add(
          was.result, is.result,
          is_weak_evidence ? use_weight : definition_weights[static_cast<std::size_t>(similarity)]);
    }
    if (was.shape != is.shape) return;
    const auto olds = before_.listing.value_mentions[was.values];
    const auto news = after_.listing.value_mentions[is.values];
    for (std::size_t i = 0; i < std::min(olds.size(), news.size()); ++i)
      if (are_known_by_uses(olds[i], news[i])) votes_.add(olds[i], news[i], use_weight);
  }

  const Version& before_;
  const Version& after_;
  Pairing<ValueId> pairs_;
  Votes<ValueId> votes_;
  std::vector<std::pair<InstructionId, InstructionId>> alike_;  // aligned, and of one shape
};

}  // namespace

Pairing<ValueId> match_values(const Version& before, const Version& after,
                              const Pairing<BlockId>& blocks) {
  return ValueMatcher(before, after).run(blocks);
}

}  // namespace graph
