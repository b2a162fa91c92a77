#pragma once

#include "output/layout/columns.h"

namespace graph::layout {

/// With every x known, finds each link's ends and corners, and from the room that those take, every
/// y. The result may lie anywhere.
[[nodiscard]] Layout route(const Network&, const Nesting&, const Layers&, const Columns&,
                           const IdVector<ColumnId, Length>& lines);

}  // namespace graph::layout
