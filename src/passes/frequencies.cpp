#include "passes/frequencies.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "passes/depth_first.h"
#include "support/take_while.h"

namespace graph {
namespace {

/// A unit is a block, or a loop that has been solved and now acts as one block of the loop around
/// it. The blocks come first, then the loops, and last the whole function.
enum class UnitId : std::uint32_t {};

/// Loops nested hundreds deep would overflow, and infinity times 0 is no number.
double times(double a, double b) { return std::min(a * b, 1e150); }

/// For each unit, how often it runs each time that the outermost solved loop around it is entered.
/// It is a union-find structure whose links carry factors.
class Nest {
 public:
  struct Link {
    UnitId outer;
    double factor;
  };

  explicit Nest(std::size_t units) {
    for (std::size_t index = 0; index < units; ++index) links_.add({id_at<UnitId>(index), 1});
  }

  void put_within(UnitId unit, Link link) { links_[unit] = link; }

  Link outermost(UnitId unit) {
    double factor = 1;
    for (; links_[unit].outer != unit; unit = links_[unit].outer) {
      const Link next = links_[links_[unit].outer];
      links_[unit] = {next.outer, times(links_[unit].factor, next.factor)};
      factor = times(factor, links_[unit].factor);
    }
    return {unit, factor};
  }

 private:
  IdVector<UnitId, Link> links_;
};

/// The blocks in an order in which only back edges and the edges within an irreducible region go
/// up. The blocks of a region stand together.
std::vector<BlockId> order_blocks(const Cfg& cfg, const IrreducibleRegions& regions) {
  DepthFirst<BlockId> search(cfg.successors);
  search.search_from(entry_block);
  std::vector<BlockId> order(search.postorder.rbegin(), search.postorder.rend());
  IdVector<RegionId, std::size_t> starts(regions.count, SIZE_MAX);
  IdVector<BlockId, std::size_t> ranks(cfg.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const RegionId region = regions.of_block[order[rank]];
    if (region != no_id<RegionId>) starts[region] = std::min(starts[region], rank);
    ranks[order[rank]] = region == no_id<RegionId> ? rank : starts[region];
  }
  if (regions.count > 0)
    std::stable_sort(order.begin(), order.end(),
                     [&](BlockId a, BlockId b) { return ranks[a] < ranks[b]; });
  return order;
}

class FrequencySolver {
 public:
  FrequencySolver(const Function& function, const Flow& flow, const LoopAnalysis& loops,
                  const BranchProbabilities& probabilities)
      : loops_(loops),
        block_count_(flow.cfg.size()),
        nest_(block_count_ + loops.forest.loops.size() + 1),
        units_(block_count_ + loops.forest.loops.size() + 1),
        edges_into_(block_count_) {
    for (const BlockId block : order_blocks(flow.cfg, loops.regions)) {
      add_member(block);
      for (const SuccessorId id : function.blocks[block].successors) {
        if (probabilities.of_edge[id] == 0) continue;
        edges_into_[flow.targets[id]].push_back({block, probabilities.of_edge[id]});
        ++units_[unit_of(block)].open_edges;
      }
    }
  }

  IdVector<BlockId, double> run() {
    // A loop comes after its parent, so this goes from the inside out.
    for (std::size_t index = loops_.forest.loops.size(); index-- > 0;)
      solve_loop(id_at<LoopId>(index));
    const UnitId whole = unit_of(no_id<LoopId>);
    distribute(whole, entry_block);
    for (const Member& member : units_[whole].members)
      nest_.put_within(member.unit, {whole, units_[member.unit].runs});

    IdVector<BlockId, double> frequencies(block_count_, 0);
    for (const BlockId block : loops_.dominators.order())
      frequencies[block] = nest_.outermost(unit_of(block)).factor;
    return frequencies;
  }

  [[nodiscard]] bool has_endless_cycle() const { return has_endless_cycle_; }

 private:
  struct Edge {
    BlockId from;
    double probability;
  };

  struct Member {
    UnitId unit;
    BlockId block;  // the unit itself, or its header
  };

  struct Unit {
    std::vector<Member> members;  // of a loop, in order
    double runs = 0;              // for each run of the header of the loop around it

    // Of the edges out of the unit, those that have not yet been found to stay in that loop
    std::size_t open_edges = 0;
    double open_share = 1;
  };

  /// The part of a unit's runs that flows to another, in an irreducible region.
  struct Transfer {
    UnitId from;
    UnitId to;
    double share;
  };

  [[nodiscard]] static UnitId unit_of(BlockId block) { return id_at<UnitId>(index_of(block)); }
  [[nodiscard]] UnitId unit_of(LoopId loop) const {
    return id_at<UnitId>(loop == no_id<LoopId> ? units_.size() - 1 : block_count_ + index_of(loop));
  }

  void add_member(BlockId block) {
    const LoopId loop = loops_.forest.innermost[block];
    units_[unit_of(loop)].members.push_back({unit_of(block), block});
    if (loop != no_id<LoopId> && loops_.forest.loops[loop].header == block)
      units_[unit_of(loops_.forest.loops[loop].parent)].members.push_back({unit_of(loop), block});
  }

  /// Accounts for an edge that stays in the loop at hand, and returns it as a share of the runs of
  /// the member that it leaves.
  Nest::Link close(const Edge& edge) {
    Nest::Link source = nest_.outermost(unit_of(edge.from));
    source.factor *= edge.probability;
    Unit& unit = units_[source.outer];
    unit.open_share = --unit.open_edges == 0 ? 0 : std::max(unit.open_share - source.factor, 0.0);
    return source;
  }

  /// Finds how often each member of a loop runs, if `start` is entered once and no back edge is
  /// taken.
  void distribute(UnitId loop, BlockId start) {
    for (std::span<const Member> rest = units_[loop].members; !rest.empty();) {
      const BlockId first = rest[0].block;
      const auto group = take_while(rest, [&](const Member& member) {
        return member.block == first || loops_.regions.joins(first, member.block);
      });
      distribute_in_group(group, start);
    }
  }

  /// A group is one member, or the members that lie in one irreducible region.
  void distribute_in_group(std::span<const Member> group, BlockId start) {
    std::vector<Transfer> transfers;
    std::vector<double> inflows;
    for (const Member& member : group) {
      double inflow = member.block == start ? 1 : 0;
      for (const Edge& edge : edges_into_[member.block]) {
        if (member.block == start || is_back_edge(loops_.dominators, edge.from, member.block))
          continue;
        const auto [source, share] = close(edge);
        if (group.size() > 1 && loops_.regions.joins(edge.from, member.block))
          transfers.push_back({source, member.unit, share});
        else
          inflow += share * units_[source].runs;
      }
      inflows.push_back(units_[member.unit].runs = inflow);
    }
    if (!transfers.empty()) solve_region(group, inflows, transfers);
  }

  /// Iterates as Gauss and Seidel do. That alone would take a step for each turn of the cycle, so
  /// after each step all is scaled until as much flows out of the region as flows in.
  void solve_region(std::span<const Member> group, std::span<const double> inflows,
                    std::span<const Transfer> transfers) {
    constexpr int most_steps = 200;
    constexpr double tolerance = 1e-9;
    std::map<UnitId, double> staying;
    for (const Transfer& transfer : transfers) staying[transfer.from] += transfer.share;
    std::vector<double> leaving;
    for (const Member& member : group) leaving.push_back(std::max(1 - staying[member.unit], 0.0));
    const double inflow = std::accumulate(inflows.begin(), inflows.end(), 0.0);

    double change = 1;
    for (int step = 0; step < most_steps && change > tolerance && inflow > 0; ++step) {
      double outflow = 0;
      double total = 0;
      change = 0;
      std::span<const Transfer> rest = transfers;
      for (std::size_t i = 0; i < group.size(); ++i) {
        double runs = inflows[i];
        for (const Transfer& each :
             take_while(rest, [&](auto& t) { return t.to == group[i].unit; }))
          runs += each.share * units_[each.from].runs;
        change += std::abs(runs - std::exchange(units_[group[i].unit].runs, runs));
        outflow += runs * leaving[i];
        total += runs;
      }
      change /= total;
      const bool is_endless = outflow < 1e-12 * total;
      if (is_endless && total > 0) has_endless_cycle_ = true;
      const double scale = is_endless ? runs_of_endless_loop * inflow / total : inflow / outflow;
      for (const Member& member : group) units_[member.unit].runs *= scale;
    }
  }

  /// The header runs until the loop is left. Adding up the ways out keeps the precision that taking
  /// the back edges from 1 would lose at each level of a nest.
  void solve_loop(LoopId id) {
    const BlockId header = loops_.forest.loops[id].header;
    Unit& loop = units_[unit_of(id)];
    distribute(unit_of(id), header);
    for (const Edge& edge : edges_into_[header])
      if (is_back_edge(loops_.dominators, edge.from, header)) close(edge);
    // An endless inner loop has no edge to close, so what enters it counts as leaving.
    double exits = 0;
    for (const Member& member : loop.members) {
      exits += units_[member.unit].runs * units_[member.unit].open_share;
      loop.open_edges += units_[member.unit].open_edges;
    }
    if (exits <= 0) has_endless_cycle_ = true;
    const double runs = exits > 0 ? 1 / exits : runs_of_endless_loop;
    for (const Member& member : loop.members)
      nest_.put_within(member.unit, {unit_of(id), times(runs, units_[member.unit].runs)});
  }

  const LoopAnalysis& loops_;
  std::size_t block_count_;
  Nest nest_;
  IdVector<UnitId, Unit> units_;
  IdVector<BlockId, std::vector<Edge>> edges_into_;
  bool has_endless_cycle_ = false;
};

}  // namespace

Frequencies find_frequencies(const Function& function, const Flow& flow,
                             const LoopAnalysis& loops) {
  Frequencies frequencies{{}, find_branch_probabilities(function, flow, loops)};
  if (function.blocks.empty()) return frequencies;
  FrequencySolver solver(function, flow, loops, frequencies.probabilities);
  frequencies.of_block = solver.run();
  // A profile gives no weights to the branches that never ran, and those count for next to nothing.
  const double negligible = function.entry_count.value_or(0) > 0 ? 0.01 : 0;
  const std::vector<BlockId>& guessed = frequencies.probabilities.guessed;
  frequencies.is_estimate =
      solver.has_endless_cycle() || std::any_of(guessed.begin(), guessed.end(), [&](BlockId block) {
        return frequencies.of_block[block] >= negligible;
      });
  return frequencies;
}

std::optional<std::uint64_t> count_of(const Function& function, double frequency) {
  constexpr double most = 1e19;
  if (!function.entry_count) return std::nullopt;
  return static_cast<std::uint64_t>(
      std::min(std::round(frequency * static_cast<double>(*function.entry_count)), most));
}

}  // namespace graph
