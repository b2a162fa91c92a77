#pragma once

#include <string>
#include <vector>

namespace graph {

/// A file name for each of `names`, less its extension. Each is visible, short, safe to type and
/// unlike the others even where case is ignored. A name that is all that already stays as it is.
/// Any other gets a hash of itself, so that it does not depend on its neighbours.
[[nodiscard]] std::vector<std::string> file_stems(const std::vector<std::string>& names);

}  // namespace graph
