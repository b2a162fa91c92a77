#pragma once

#include <string_view>

#include "ast/module.h"

namespace graph::mir {

/// Adds the place that a dump gives in the comment after an instruction, such as
/// `; vector.h:12:3 @[ main.cc:7:9 ]`, with its chain of inlining. It is `no_id` if there is none.
[[nodiscard]] PlaceId add_place(std::string_view rest_of_line, Module&);

}  // namespace graph::mir
