#pragma once

#include <functional>

#include "output/model/picture.h"
#include "pass_log/history.h"

namespace graph::pass_log {

using UsePicture = std::function<void(const Picture&)>;

/// Draws one step as an ordinary control-flow graph.
void draw_step(const History&, std::size_t step, const RenderOptions&, const UsePicture&);

/// Draws one step with what it changed.
void draw_step_change(const History&, std::size_t step, const RenderOptions&, const UsePicture&);

/// Draws each step with what it changed. A block has the same key in all of them.
void draw_timeline(const History&, const RenderOptions&, const UsePicture&);

}  // namespace graph::pass_log
