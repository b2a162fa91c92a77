// {fmt}'s implementation is slow to compile, so every other file includes only <fmt/core.h>, whose
// fmt::format calls vformat. Taking that function's address has it compiled here, once; the
// Makefile defines FMT_HEADER_ONLY for this file.
#include <fmt/format.h>

namespace graph {

using Vformat = std::string (*)(fmt::string_view, fmt::format_args);
extern const Vformat compiled_vformat = fmt::vformat;

}  // namespace graph
