#pragma once

#include <functional>

#include "output/model/picture.h"
#include "pass_log/history.h"

namespace graph::pass_log {

/// Draws one step as an ordinary control-flow graph. The picture points into the snapshot.
[[nodiscard]] Picture draw_step(const History&, std::size_t step, const Snapshot&,
                                const RenderOptions&);

/// Draws each step with what it changed. A block has the same key in all of them.
void draw_timeline(const History&, const RenderOptions&,
                   const std::function<void(const Picture&)>& use);

}  // namespace graph::pass_log
