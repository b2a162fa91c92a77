#include "output/layout/columns.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "passes/adjacency.h"

namespace graph::layout {
namespace {

constexpr Length loop_indent = 4 * grid;

// These ranks are larger than that of any link, so their columns lie outermost.
constexpr Length back_track_rank = Length{1} << 60;
constexpr Length border_rank = back_track_rank + 1;
constexpr Length root_rank = back_track_rank + 2;

class ColumnMaker {
 public:
  ColumnMaker(const Network& network, const Nesting& nesting, const Layers& layers,
              const Spines& spines, Columns& columns)
      : network_(network),
        nesting_(nesting),
        layers_(layers),
        spines_(spines),
        columns_(columns),
        padding_(network.is_sideways() ? grid / 2 : grid) {}

  void run(const Overhangs& overhangs) {
    for (const LoopId id : overhangs.ids())
      indents_.add(indent_of(nesting_.loops()[id].parent) + loop_indent + overhangs[id]);
    for (const VertexId id : layers_.top_down) add_vertex(id);
    for (const LoopId id : nesting_.loops().ids()) add_borders(id);
    // At first each long link gets a column of its own. Links that share a track then choose one of
    // their columns.
    for (const LinkId id : network_.links.ids())
      if (!layers_.is_short(network_.links[id])) columns_.track[id] = add_track_beside(id);
    put_in_order();
    share_tracks();
    std::erase_if(columns_.in_order, [&](ColumnId id) { return columns_.all[id].strips.empty(); });
  }

 private:
  using BundleKey = std::tuple<VertexId, bool, bool, bool, bool>;

  /// The long links that use one track.
  struct Bundle {
    ColumnId leftmost = no_id<ColumnId>;
    ColumnId rightmost = no_id<ColumnId>;
    ColumnId nearest = no_id<ColumnId>;  // the column nearest to their target
    Length lean = 0;                     // how many more lie right of their target than left
    Length first_layer = INT64_MAX;
    Length last_layer = 0;
    ColumnId track = no_id<ColumnId>;
  };

  [[nodiscard]] Length indent_of(LoopId loop) const {
    return loop == no_id<LoopId> ? 0 : indents_[loop];
  }

  /// The link that goes straight down from a vertex. Its other links lie to the left and right of
  /// this one.
  [[nodiscard]] LinkId middle_link(VertexId from) const {
    if (spines_.next_link[from] != no_id<LinkId>) return spines_.next_link[from];
    const IdRange<LinkId> links = network_.vertices[from].links;
    for (const LinkId id : links)
      if (!layers_.climbs(network_.links[id])) return id;
    return links.last;
  }

  [[nodiscard]] Column beside(LinkId id) const {
    const Link& link = network_.links[id];
    const Length rank = index_of(id);
    if (!layers_.is_folded[link.from])
      return {link.from, id < middle_link(link.from) ? Column::left : Column::right, rank};
    // The last row lies nearest to the spine, and so ranks first.
    const Length row = layers_.row[link.to];
    return {link.from, row > 0 ? Column::right : Column::left, rank - (row << 32)};
  }

  ColumnId add_track_beside(LinkId id) {
    Column column = beside(id);
    if (layers_.is_folded[column.parent]) column = {column.parent, Column::left, index_of(id)};
    return columns_.all.add(column);
  }

  ColumnId add_spine(VertexId head) {
    if (spines_.parent_link[head] != no_id<LinkId>)
      return columns_.all.add(beside(spines_.parent_link[head]));
    if (columns_.all.empty()) return columns_.all.add({});
    return columns_.all.add({layers_.top_down[0], Column::right, root_rank + index_of(head)});
  }

  void add_vertex(VertexId id) {
    const VertexId head = spines_.head[id];
    columns_.of[id] = id == head ? add_spine(id) : columns_.of[head];
    columns_.indent[id] = indent_of(nesting_.loop_of(id)) - indent_of(nesting_.loop_outside(head));

    const Vertex& vertex = network_.vertices[id];
    const Length padding =
        vertex.is_label || network_.is_sideways() ? padding_ : padding_ + grid / 2;
    const Length left = columns_.indent[id] - network_.anchor(id);
    columns_.all[columns_.of[id]].strips.push_back(
        {layers_.of[id], layers_.of[id], left - padding, left + vertex.size.width + padding});
    if (spines_.next_link[id] != no_id<LinkId>) clear_way_for(spines_.next_link[id]);
  }

  /// A hot link that skips layers would bend around the colder vertices in them. So its spine takes
  /// up those layers too, as far right as the link's port, and the track falls right below that.
  void clear_way_for(LinkId id) {
    const Link& link = network_.links[id];
    if (link.frequency == 0 || layers_.is_short(link)) return;
    const Length edge = columns_.indent[link.from] - padding_;
    Length port = 0;
    for (const Link& earlier : network_.links[{network_.vertices[link.from].links.first, id}])
      port += earlier.room;
    columns_.all[columns_.of[link.from]].strips.push_back(
        {layers_.of[link.from] + 1, layers_.of[link.to] - 1, edge, edge + port});
  }

  void add_borders(LoopId id) {
    const VertexId header = nesting_.loops()[id].header;
    const Strip strip = {layers_.of[header], layers_.last_of[id], -grid / 2, grid / 2};
    for (const Column::Side side : {Column::left, Column::right})
      columns_.all.add({header, side, side * border_rank, {strip}});
  }

  void put_in_order() {
    std::vector<Arc<ColumnId>> hangs;
    for (const ColumnId id : columns_.all.ids())
      if (id != ColumnId{}) hangs.push_back({columns_.of[columns_.all[id].parent], id});
    const auto key = [&](Arc<ColumnId> hang) {
      const Column& column = columns_.all[hang.to];
      return std::tuple(column.side, -column.side * layers_.of[column.parent], column.rank,
                        hang.to);
    };
    std::sort(hangs.begin(), hangs.end(), [&](auto a, auto b) { return key(a) < key(b); });
    const Adjacency<ColumnId> hanging(columns_.all.size(), hangs);

    IdVector<ColumnId, std::size_t> sizes(columns_.all.size(), 1);
    for (std::size_t i = sizes.size(); i-- > 0;)
      for (const ColumnId part : hanging[id_at<ColumnId>(i)])
        sizes[id_at<ColumnId>(i)] += sizes[part];

    // Until a column is visited, its entry in `places_` is where the range of its whole subtree
    // starts.
    places_ = IdVector<ColumnId, std::size_t>(sizes.size());
    columns_.in_order.resize(sizes.size());
    for (const ColumnId id : columns_.all.ids()) {
      std::size_t next = places_[id];
      for (const ColumnId part : hanging[id]) {
        const bool is_left = columns_.all[part].side == Column::left;
        places_[part] = next + (is_left ? 0 : 1);
        next += sizes[part];
        if (is_left) places_[id] = next;
      }
      columns_.in_order[places_[id]] = id;
    }
  }

  /// Links share a track if they have the same target and direction, and the links of a fan if they
  /// have the same source. Links from dead code have separate tracks, or they would pull a loop's
  /// tracks out of the loop.
  [[nodiscard]] BundleKey bundle_of(LinkId id) const {
    const Link& link = network_.links[id];
    if (network_.vertices[link.from].is_fan) return {link.from, true, false, false, false};
    return {link.to, false, layers_.climbs(link),
            nesting_.kind_of(id) == Nesting::LinkKind::from_dead_code, link.is_removed};
  }

  void join(Bundle& bundle, const Link& link, ColumnId own) const {
    if (bundle.leftmost == no_id<ColumnId>) bundle = {own, own, own};
    if (places_[own] < places_[bundle.leftmost]) bundle.leftmost = own;
    if (places_[own] > places_[bundle.rightmost]) bundle.rightmost = own;
    const auto offset = [&](ColumnId id) {
      return static_cast<Length>(places_[id]) - static_cast<Length>(places_[columns_.of[link.to]]);
    };
    if (std::abs(offset(own)) < std::abs(offset(bundle.nearest))) bundle.nearest = own;
    bundle.lean += offset(own) > 0 ? 1 : -1;
    const Length from = layers_.of[link.from];
    const Length to = layers_.of[link.to];
    bundle.first_layer = std::min(bundle.first_layer, layers_.climbs(link) ? to : from + 1);
    bundle.last_layer = std::max(bundle.last_layer, layers_.climbs(link) ? from : to - 1);
  }

  ColumnId add_track(const Bundle& bundle, const Link& link) {
    const Column::Side side = bundle.lean > 0 ? Column::right : Column::left;
    const bool leads_left = side == Column::left || network_.vertices[link.from].is_fan;
    ColumnId track = leads_left ? bundle.leftmost : bundle.rightmost;
    // In structured code an outer track avoids crossings. A call graph has no such structure, so it
    // takes the nearest track.
    if (network_.is_sideways()) track = bundle.nearest;
    if (layers_.climbs(link) && nesting_.is_header(link.to))
      track = columns_.all.add({link.to, side, side * back_track_rank});
    columns_.all[track].strips = {{bundle.first_layer, bundle.last_layer, -padding_, padding_}};
    return track;
  }

  void share_tracks() {
    std::map<BundleKey, Bundle> bundles;
    for (const LinkId id : network_.links.ids())
      if (const Link& link = network_.links[id]; !layers_.is_short(link))
        join(bundles[bundle_of(id)], link, columns_.track[id]);
    for (const LinkId id : network_.links.ids()) {
      const Link& link = network_.links[id];
      if (layers_.is_short(link)) continue;
      Bundle& bundle = bundles[bundle_of(id)];
      if (bundle.track == no_id<ColumnId>) bundle.track = add_track(bundle, link);
      columns_.track[id] = bundle.track;
    }
    if (columns_.all.size() > places_.size()) put_in_order();
  }

  const Network& network_;
  const Nesting& nesting_;
  const Layers& layers_;
  const Spines& spines_;
  Columns& columns_;
  Length padding_;
  IdVector<LoopId, Length> indents_;
  IdVector<ColumnId, std::size_t> places_;
};

}  // namespace

Columns::Columns(const Network& network, const Nesting& nesting, const Layers& layers,
                 const Spines& spines, const Overhangs& overhangs)
    : of(network.vertices.size()),
      indent(network.vertices.size()),
      track(network.links.size(), no_id<ColumnId>) {
  ColumnMaker(network, nesting, layers, spines, *this).run(overhangs);
}

}  // namespace graph::layout
