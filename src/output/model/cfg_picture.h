#pragma once

#include <span>

#include "output/model/picture.h"
#include "passes/flow.h"
#include "passes/loops.h"

namespace graph {

/// A titled picture with a node for each block, in order, and no edges. `faults` are the function's
/// own, in source order; each is shown where it lies, whatever the labels are.
[[nodiscard]] Picture draw_blocks(const Module&, const Function&,
                                  std::span<const Diagnostic> faults, const RenderOptions&);

/// Such as "true" or "case 3"; empty for an ordinary edge.
[[nodiscard]] std::string_view caption_of(const Module&, const Successor&, StringPool&);

/// Fades the blocks that are unreachable, and tells the others their dominators.
void mark_dominance(const Dominators&, const IdVector<BlockId, bool>& is_reachable, Picture&);

/// The blocks, after them a node for each undefined label, and an edge for each successor, with
/// dominance and cycles marked.
[[nodiscard]] Picture draw_cfg(const Module&, const Function&, const Flow&,
                               std::span<const Diagnostic> faults, const RenderOptions&);

/// Adds an edge from each block's parent. Where a post-dominator tree has several roots, a node for
/// the function's end joins them.
void draw_tree(const Function&, const IdVector<BlockId, BlockId>& parents, bool post, Picture&);

}  // namespace graph
