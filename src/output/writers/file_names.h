#pragma once

#include <string>
#include <vector>

namespace graph {

/// A file name, without its extension, for each of `names`. Each file name is visible, short, safe
/// to type, and unlike the others even where case is ignored. A name that already meets these needs
/// stays as it is. Any other name gets its own hash appended, so that the result does not depend on
/// the other names.
[[nodiscard]] std::vector<std::string> file_stems(const std::vector<std::string>& names);

}  // namespace graph
