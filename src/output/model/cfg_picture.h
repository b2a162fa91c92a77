#pragma once

#include <span>

#include "output/model/annotations.h"
#include "output/model/picture.h"
#include "passes/dominators.h"
#include "passes/flow.h"
#include "passes/frontiers.h"

namespace graph {

/// Runs those of the `analyses` that the options call for.
[[nodiscard]] Annotations annotate(const Module&, const Function&, const Flow&,
                                   const RenderOptions&);

/// Draws a node for each block, in order, then a node for each undefined label, and an edge for
/// each successor. `faults` are the function's own, in source order. Each fault is shown where it
/// lies, whatever the labels are.
[[nodiscard]] Picture draw_cfg(const Module&, const Function&, const Flow&,
                               std::span<const Diagnostic> faults, const RenderOptions&,
                               const Annotations&);

/// The same, with the annotations that `annotate` gives.
[[nodiscard]] Picture draw_cfg(const Module&, const Function&, const Flow&,
                               std::span<const Diagnostic> faults, const RenderOptions&);

/// Such as "true" or "case 3"; empty for an ordinary edge.
[[nodiscard]] std::string_view caption_of(const Module&, const Successor&, StringPool&);

// A dominator tree is drawn by these, in this order.

/// Runs those of the `analyses` that suit a tree.
[[nodiscard]] Annotations annotate_tree(const Module&, const Function&, const Flow&,
                                        const RenderOptions&);

/// Adds a row with each block's frontier, which for `post` is the blocks that control it.
void annotate_frontiers(const Function&, const Frontiers&, bool post, Annotations&);

/// Draws the title and a node for each block, as `draw_cfg` does, but no edges.
[[nodiscard]] Picture draw_blocks(const Module&, const Function&,
                                  std::span<const Diagnostic> faults, const RenderOptions&,
                                  const Annotations&);

/// Fades the blocks that are unreachable, and records the immediate dominators of the others.
void mark_dominance(const Dominators&, const IdVector<BlockId, bool>& is_reachable, Picture&);

/// Adds an edge from each block's parent. Where a post-dominator tree has several roots, a node for
/// the function's end joins them.
void draw_tree(const Function&, const IdVector<BlockId, BlockId>& parents, bool post, Picture&);

}  // namespace graph
