#pragma once

#include "output/layout/columns.h"

namespace graph::layout {

/// Given the x of every column, finds the ends and corners of each link. The room that those need
/// then decides every y. The result is not yet moved to the origin.
[[nodiscard]] Layout route(const Network&, const Nesting&, const Layers&, const Columns&,
                           const IdVector<ColumnId, Length>& lines);

}  // namespace graph::layout
