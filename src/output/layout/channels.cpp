#include "output/layout/channels.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <unordered_map>

#include "output/layout/skyline.h"
#include "support/take_while.h"

namespace graph::layout {
namespace {

using Hops = std::span<Hop* const>;

/// Hops that share a level.
struct Run {
  Hops hops;
  Length left;
  Length right;
};

auto run_key(const Hop* hop) {
  return std::tuple(hop->channel, hop->kind, hop->kind == Hop::Kind::fan ? hop->from : hop->to);
}

/// The order that lets runs nest, and so avoids crossings.
auto stacking_key(const Run& run) {
  const Hop& hop = *run.hops[0];
  const Length width = run.right - run.left;
  if (hop.kind < Hop::Kind::forward) return std::tuple(hop.kind, 0, width, run.left);
  if (hop.kind > Hop::Kind::fan) return std::tuple(hop.kind, 0, -width, run.left);
  const bool goes_right = hop.to > hop.from;
  return std::tuple(hop.kind, goes_right ? 1 : 0, goes_right ? -hop.from : hop.from, run.left);
}

std::vector<Run> gather_runs(Hops hops) {
  std::vector<Run> runs;
  while (!hops.empty()) {
    const auto key = run_key(hops[0]);
    Run run{take_while(hops, [&](const Hop* hop) { return run_key(hop) == key; }), INT64_MAX,
            INT64_MIN};
    for (const Hop* hop : run.hops) {
      run.left = std::min({run.left, hop->from, hop->to});
      run.right = std::max({run.right, hop->from, hop->to});
    }
    runs.push_back(run);
  }
  return runs;
}

Length stack_runs(std::vector<Run> runs) {
  constexpr Length clearance = 4;
  std::sort(runs.begin(), runs.end(),
            [](const Run& a, const Run& b) { return stacking_key(a) < stacking_key(b); });
  Skyline skyline(0);
  Length levels = 0;
  for (const Run& run : runs) {
    const Length level = skyline.highest(run.left - clearance, run.right + clearance);
    skyline.cover(run.left - clearance, run.right + clearance, level + 1);
    for (Hop* hop : run.hops) hop->level = level;
    levels = std::max(levels, level + 1);
  }
  return levels;
}

void find_blocked_ends(Hops hops) {
  using enum Hop::Kind;
  std::unordered_map<Length, Length> lowest;  // the level that the line from above reaches, by x
  const auto reach = [&](Length x, Length level) { lowest[x] = std::max(lowest[x], level); };
  for (const Hop* hop : hops) {
    if (hop->kind == departure || hop->kind == forward || hop->kind == fan)
      reach(hop->from, hop->level);
    if (hop->kind == departure) reach(hop->to, hop->level);
  }
  for (Hop* hop : hops) {
    const auto is_blocked = [&](Length x) { return lowest.contains(x) && lowest[x] > hop->level; };
    hop->is_from_blocked = hop->kind == arrival && is_blocked(hop->from);
    hop->is_to_blocked = hop->kind != departure && is_blocked(hop->to);
  }
}

}  // namespace

std::vector<Length> stack_hops(IdVector<HopId, Hop>& hops, std::size_t channels) {
  std::vector<Hop*> sorted;
  for (Hop& hop : hops)
    if (hop.from != hop.to) sorted.push_back(&hop);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Hop* a, const Hop* b) { return run_key(a) < run_key(b); });
  std::vector<Length> levels(channels);
  for (Hops rest = sorted; !rest.empty();) {
    const Length channel = rest[0]->channel;
    const Hops own = take_while(rest, [&](const Hop* hop) { return hop->channel == channel; });
    const Length count = stack_runs(gather_runs(own));
    levels[static_cast<std::size_t>(channel)] = count;
    if (count > 1) find_blocked_ends(own);
  }
  return levels;
}

}  // namespace graph::layout
