#pragma once

#include <functional>

#include "passes/adjacency.h"
#include "passes/dataflow/bit_sets.h"

namespace graph::dataflow {

/// Turns sets into vertices of a graph, such that the members of a set, and no others, have a path
/// to its vertex.
///
/// If each of n uses is reached by n definitions, direct arcs would number n². But those sets share
/// their subtrees, and here each subtree gets one vertex. It does the job of a phi in SSA form.
template <class Member, class Vertex>
class Factoring {
 public:
  /// The new vertices are counted in `vertices`, and the arcs into them are added to `arcs`.
  Factoring(const BitSets<Member>& sets, std::function<Vertex(Member)> vertex_of_member,
            std::size_t& vertices, std::vector<Arc<Vertex>>& arcs)
      : tries_(sets.tries()),
        vertex_of_member_(std::move(vertex_of_member)),
        vertex_count_(vertices),
        arcs_(arcs) {}

  /// `no_id` for the empty set.
  Vertex vertex_of(BitSet set) {
    if (set == empty_set) return no_id<Vertex>;
    const Vertex vertex = vertex_of(tries_.whole(set));
    for (; linked_ < subtrees_.size(); ++linked_) link(id_at<SubtreeId>(linked_));
    return vertex;
  }

 private:
  enum class SubtreeId : std::uint32_t {};

  Vertex vertex_of(Tries::Subtree tree) {
    while (tree.height > 0) {
      const auto [low, high] = tries_.halves(tree);
      if (low.id != empty_trie && high.id != empty_trie) break;
      tree = low.id != empty_trie ? low : high;
    }
    if (tree.height == 0 && std::has_single_bit(tries_.word_of(tree)))
      return vertex_of_member_(BitSets<Member>::least_in(tree.first, tries_.word_of(tree)));
    const auto [id, is_new] = subtrees_.add(tree);
    if (is_new) vertices_.add(id_at<Vertex>(vertex_count_++));
    return vertices_[id];
  }

  void link(SubtreeId id) {
    const Tries::Subtree tree = subtrees_[id];
    const Vertex to = vertices_[id];
    if (tree.height > 0) {
      for (const Tries::Subtree half : tries_.halves(tree)) arcs_.push_back({vertex_of(half), to});
      return;
    }
    for (std::uint64_t word = tries_.word_of(tree); word != 0; word &= word - 1)
      arcs_.push_back({vertex_of_member_(BitSets<Member>::least_in(tree.first, word)), to});
  }

  const Tries& tries_;
  std::function<Vertex(Member)> vertex_of_member_;
  std::size_t& vertex_count_;
  std::vector<Arc<Vertex>>& arcs_;
  Interner<SubtreeId, Tries::Subtree> subtrees_;
  IdVector<SubtreeId, Vertex> vertices_;
  std::size_t linked_ = 0;  // The subtrees below this number have their arcs.
};

}  // namespace graph::dataflow
