#include "passes/dataflow/block_facts.h"

#include <algorithm>

namespace graph::dataflow {
namespace {

/// Names come before numbers, since they are more often the programmer's.
bool comes_before(Name a, Name b) {
  if (a.is_text() != b.is_text()) return a.is_text();
  return a.is_text() ? a.text() < b.text() : a.number() < b.number();
}

}  // namespace

BlockFacts::BlockFacts(const Module& module, const Function& function, const Flow& flow,
                       Question question)
    : function_(function), steps_(build_step_graph(module, function, flow, Promotion::all)) {
  if (question == Question::live) liveness_.emplace(steps_);
  if (question == Question::constants) constants_.emplace(function, steps_);
  if (question == Question::reaching)
    name_definitions();
  else
    for (const Value& value : function.def_use->values) subjects_.add({value.name});
  rank_subjects();
  if (!has_only_physical_registers(module, function)) rules_ = module.rules;
}

void BlockFacts::name_definitions() {
  const DefUse& chains = *function_.def_use;
  IdVector<VariableId, bool> is_wanted(steps_.variable_count);
  for (const ValueId value : chains.values.ids())
    is_wanted[variable_of(value)] = steps_.placement.storage[value] != Storage::memory;
  definitions_.emplace(steps_, is_wanted);

  IdVector<VariableId, std::uint32_t> counts(steps_.variable_count);
  for (const AccessId write : definitions_->writes) ++counts[steps_.accesses[write].variable];
  for (const AccessId id : definitions_->writes) {
    const Access& write = steps_.accesses[id];
    const InstructionId instruction = steps_.steps[write.step].instruction;
    const bool needs_block = counts[write.variable] > 1 && instruction != no_id<InstructionId>;
    subjects_.add({chains.values[static_cast<ValueId>(write.variable)].name,
                   needs_block ? chains.block_of[instruction] : no_id<BlockId>});
  }
}

/// Subjects that read the same get the same rank.
void BlockFacts::rank_subjects() {
  const auto precedes = [&](SubjectId a, SubjectId b) {
    const Subject& x = subjects_[a];
    const Subject& y = subjects_[b];
    if (x.variable != y.variable) return comes_before(x.variable, y.variable);
    return index_of(x.block) + 1 < index_of(y.block) + 1;  // so that no block comes first
  };
  std::vector<SubjectId> order;
  order.reserve(subjects_.size());
  for (const SubjectId id : subjects_.ids()) order.push_back(id);
  std::sort(order.begin(), order.end(), precedes);
  ranks_ = IdVector<SubjectId, std::uint32_t>(order.size());
  for (std::size_t i = 1; i < order.size(); ++i)
    ranks_[order[i]] = ranks_[order[i - 1]] + (precedes(order[i - 1], order[i]) ? 1 : 0);
}

void BlockFacts::keep_only_live() {
  if (!liveness_) liveness_.emplace(steps_);
}

TrieId BlockFacts::fact_at(const Solution<TrieId>& solution, BlockId block, Side side) const {
  return side == Side::in ? solution.in[block] : solution.out[steps_.last_node[block]];
}

std::vector<VariableId> BlockFacts::live_at(BlockId block, Side side, std::size_t most) const {
  std::vector<VariableId> live =
      liveness_->sets.members(fact_at(liveness_->live, block, side), most);
  std::erase_if(live, [&](VariableId variable) { return !steps_.has_name(variable); });
  return live;
}

std::vector<BlockFacts::Item> BlockFacts::definitions_at(BlockId block, Side side,
                                                         std::size_t most) {
  const BitSet all = fact_at(definitions_->reaching, block, side);
  std::vector<Item> items;
  const auto add = [&](BitSet set) {
    for (const WriteId id : definitions_->sets.members(set, most - items.size()))
      items.push_back({static_cast<SubjectId>(id)});
  };
  if (!liveness_) add(all);
  if (liveness_)
    for (const VariableId variable : live_at(block, side, most))
      add(definitions_->only_of(variable, all));
  return items;
}

/// Very many variables may be live, or constant, though few are both. So neither kind is listed,
/// and the set of constants is made from that of the last block, which is most often a neighbour.
std::vector<VariableId> BlockFacts::live_constants_at(BlockId block, Side side, std::size_t most) {
  const TrieId fact = fact_at(constants_->solution(), block, side);
  if (fact == Constants::bottom()) return {};
  BitSets<VariableId>& sets = liveness_->sets;
  const auto note = [&](std::uint32_t slot, std::uint64_t word) {
    const auto variable = id_at<VariableId>(slot);
    if (!steps_.has_name(variable)) return;
    last_constants_ =
        word != 0 ? sets.with(last_constants_, variable) : sets.without(last_constants_, variable);
  };
  constants_->tries().for_each_change(std::exchange(last_fact_, fact), fact, note);
  return sets.members(sets.intersect(last_constants_, fact_at(liveness_->live, block, side)), most);
}

std::vector<BlockFacts::Item> BlockFacts::gather(BlockId block, Side side, std::size_t most) {
  if (definitions_) return definitions_at(block, side, most);
  std::vector<Item> items;
  if (!constants_) {
    for (const VariableId variable : live_at(block, side, most))
      items.push_back({static_cast<SubjectId>(variable)});
    return items;
  }
  const TrieId fact = fact_at(constants_->solution(), block, side);
  for (const VariableId variable :
       liveness_ ? live_constants_at(block, side, most) : constants_->variables_in(fact, most))
    items.push_back({static_cast<SubjectId>(variable), constants_->value_of(variable, fact)});
  return items;
}

std::vector<BlockFacts::Item> BlockFacts::list(BlockId block, Side side, std::size_t most) {
  std::vector<Item> items = gather(block, side, most);
  std::erase_if(items, [&](const Item& item) {
    return rules_.is_physical(subjects_[item.subject].variable);
  });
  const auto rank = [&](const Item& item) { return ranks_[item.subject]; };
  std::ranges::sort(items, {}, rank);
  const auto read_alike = [&](const Item& a, const Item& b) { return rank(a) == rank(b); };
  items.erase(std::unique(items.begin(), items.end(), read_alike), items.end());
  return items;
}

bool BlockFacts::has_more_than(std::size_t most) {
  if (std::uint64_t{2} * function_.blocks.size() * subjects_.size() <= most) return false;
  std::size_t count = 0;
  for (const BlockId block : function_.blocks.ids()) {
    for (const Side side : {Side::in, Side::out}) {
      count += gather(block, side, most).size();
      if (count > most) return true;
    }
  }
  return false;
}

}  // namespace graph::dataflow
