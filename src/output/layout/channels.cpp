#include "output/layout/channels.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <unordered_map>

#include "output/layout/skyline.h"
#include "support/take_while.h"

namespace graph::layout {
namespace {

using Segments = std::span<Segment* const>;

/// Segments that share a level.
struct Run {
  Segments segments;
  Length left;
  Length right;
};

auto run_key(const Segment* segment) {
  return std::tuple(segment->channel, segment->kind,
                    segment->kind == Segment::Kind::fan ? segment->from : segment->to);
}

/// The order that lets runs nest, and so avoids crossings.
auto stacking_key(const Run& run) {
  const Segment& segment = *run.segments[0];
  const Length width = run.right - run.left;
  if (segment.kind < Segment::Kind::forward) return std::tuple(segment.kind, 0, width, run.left);
  if (segment.kind > Segment::Kind::fan) return std::tuple(segment.kind, 0, -width, run.left);
  const bool goes_right = segment.to > segment.from;
  return std::tuple(segment.kind, goes_right ? 1 : 0, goes_right ? -segment.from : segment.from,
                    run.left);
}

std::vector<Run> gather_runs(Segments segments) {
  std::vector<Run> runs;
  while (!segments.empty()) {
    const auto key = run_key(segments[0]);
    Run run{take_while(segments, [&](const Segment* segment) { return run_key(segment) == key; }),
            INT64_MAX, INT64_MIN};
    for (const Segment* segment : run.segments) {
      run.left = std::min({run.left, segment->from, segment->to});
      run.right = std::max({run.right, segment->from, segment->to});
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
    for (Segment* segment : run.segments) segment->level = level;
    levels = std::max(levels, level + 1);
  }
  return levels;
}

void find_blocked_ends(Segments segments) {
  using enum Segment::Kind;
  std::unordered_map<Length, Length> lowest;  // the level that the line from above reaches, by x
  const auto reach = [&](Length x, Length level) { lowest[x] = std::max(lowest[x], level); };
  for (const Segment* segment : segments) {
    if (segment->kind == departure || segment->kind == forward || segment->kind == fan)
      reach(segment->from, segment->level);
    if (segment->kind == departure) reach(segment->to, segment->level);
  }
  for (Segment* segment : segments) {
    const auto is_blocked = [&](Length x) {
      return lowest.contains(x) && lowest[x] > segment->level;
    };
    segment->is_from_blocked = segment->kind == arrival && is_blocked(segment->from);
    segment->is_to_blocked = segment->kind != departure && is_blocked(segment->to);
  }
}

}  // namespace

std::vector<Length> stack_segments(IdVector<SegmentId, Segment>& segments, std::size_t channels) {
  std::vector<Segment*> sorted;
  for (Segment& segment : segments)
    if (segment.from != segment.to) sorted.push_back(&segment);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Segment* a, const Segment* b) { return run_key(a) < run_key(b); });
  std::vector<Length> levels(channels);
  for (Segments rest = sorted; !rest.empty();) {
    const Length channel = rest[0]->channel;
    const Segments own =
        take_while(rest, [&](const Segment* segment) { return segment->channel == channel; });
    const Length count = stack_runs(gather_runs(own));
    levels[static_cast<std::size_t>(channel)] = count;
    if (count > 1) find_blocked_ends(own);
  }
  return levels;
}

}  // namespace graph::layout
