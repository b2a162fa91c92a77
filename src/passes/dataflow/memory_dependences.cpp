// Walks back from each read of memory over the writes that come before it, as LLVM's MemorySSA
// does.
#include "passes/dataflow/dependences.h"
#include "support/interner.h"

namespace graph::dataflow {
namespace {

/// Which writes may have put there what a place holds, just after a write or a merge?
struct Query {
  AccessId version;
  Place place;
  bool is_hidden;  // only an unknown callee reads it

  [[nodiscard]] std::uint64_t hash() const { return mix(Region{place}.hash()) + index_of(version); }
  friend bool operator==(const Query&, const Query&) = default;
};

class MemoryLinker {
 public:
  MemoryLinker(const ValueFlow& flow, Dependences& to)
      : flow_(flow),
        to_(to),
        first_vertex_(to.vertex_count),
        most_queries_(10'000 + 4 * flow.steps.steps.size()),
        skips_left_(1'000'000 + 64 * flow.steps.steps.size()) {}

  void run() {
    for (const StepId id : flow_.steps.steps.ids()) {
      for (const Touch& touch : flow_.touches_of(id)) {
        if (touch.is_write) continue;
        ask({flow_.version_before(id), touch.place, touch.is_hidden()},
            vertex_of(flow_.steps.steps[id].instruction));
      }
      for (; answered_ < queries_.size(); ++answered_) answer(id_at<QueryId>(answered_));
    }
    to_.vertex_count += queries_.size();
  }

 private:
  enum class QueryId : std::uint32_t {};

  [[nodiscard]] VertexId vertex_of_query(QueryId id) const {
    return id_at<VertexId>(first_vertex_ + index_of(id));
  }

  /// Two calls are not taken to depend on each other through state that neither shows. Otherwise
  /// the slice of any call's result would hold every call before it.
  [[nodiscard]] std::optional<Doubt> doubt_of(const Query& query, const Touch& touch) const {
    if (!touch.is_write || (query.is_hidden && touch.is_hidden())) return std::nullopt;
    const std::optional<Doubt> doubt = flow_.overlap({touch.place}, query.place);
    return doubt ? std::optional(std::max(*doubt, touch.doubt)) : std::nullopt;
  }

  [[nodiscard]] bool is_unaffected(const Query& query) const {
    if (flow_.chains.is_merge(query.version)) return false;
    return std::ranges::none_of(
        flow_.touches_of(flow_.steps.accesses[query.version].step),
        [&](const Touch& touch) { return doubt_of(query, touch).has_value(); });
  }

  /// Once a function has had its share of time, all places count as one, which keeps the rest
  /// linear.
  void ask(Query query, VertexId dependent) {
    for (; query.version != no_id<AccessId> && skips_left_ > 0 && is_unaffected(query);
         --skips_left_)
      query.version = flow_.version_before(flow_.steps.accesses[query.version].step);
    if (query.version == no_id<AccessId>) return;
    if (skips_left_ == 0 || queries_.size() > most_queries_)
      query.place = {{Object::Kind::everything}};
    to_.sure.push_back({vertex_of_query(queries_.add(query).first), dependent});
  }

  void answer(QueryId id) {
    Query query = queries_[id];
    const VertexId vertex = vertex_of_query(id);
    if (flow_.chains.is_merge(query.version)) {
      for (const AccessId input : flow_.chains.backward[query.version])
        ask({input, query.place, query.is_hidden}, vertex);
      return;
    }
    const StepId step = flow_.steps.accesses[query.version].step;
    std::array<Place, 2> rest = {query.place, Place{.object = {}, .first = 0, .last = 0}};
    for (const Touch& touch : flow_.touches_of(step)) {
      const std::optional<Doubt> doubt = doubt_of(query, touch);
      if (!doubt) continue;
      (doubt == Doubt::none ? to_.sure : to_.doubtful)
          .push_back({vertex_of(flow_.steps.steps[step].instruction), vertex});
      if (touch.place.object != query.place.object || !flow_.overwrites(touch)) continue;
      if (touch.is_whole) return;
      if (query.place.is_exact) rest = difference(flow_.bounded(query.place), touch.place);
    }
    for (const Place& place : rest)
      if (!place.is_empty()) ask({flow_.version_before(step), place, query.is_hidden}, vertex);
  }

  const ValueFlow& flow_;
  Dependences& to_;
  std::size_t first_vertex_;
  std::size_t most_queries_;
  std::size_t skips_left_;
  Interner<QueryId, Query> queries_;
  std::size_t answered_ = 0;
};

}  // namespace

void add_memory_dependences(const ValueFlow& flow, Dependences& dependences) {
  MemoryLinker(flow, dependences).run();
}

}  // namespace graph::dataflow
