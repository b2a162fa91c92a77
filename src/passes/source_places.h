#pragma once

#include <vector>

#include "ast/module.h"
#include "support/source_files.h"

// Where instructions came from, through inlining. All of this needs Part::debug_info.
namespace graph {

/// An instruction's places, from the innermost inlined one to the one in its function's own source.
/// It is empty if the input does not say.
using InliningChain = std::vector<SourcePlace>;

[[nodiscard]] InliningChain inlining_chain(const Module&, PlaceId innermost);
[[nodiscard]] InliningChain inlining_chain(const Module&, const Function&, InstructionId);

/// The last of that chain. Its line is 0 if there is none.
[[nodiscard]] SourcePlace own_place(const Module&, const Function&, InstructionId);

/// Such as `a.c:3:14`, or `a.c:3` if the column is not known.
[[nodiscard]] std::string spell_place(const SourcePlace&);

/// The inlined places from the outermost inward, as in `vector.h:12 > alloc.h:99`, with no folders.
/// The middle of a chain of more than `most` gives way to "...".
[[nodiscard]] std::string spell_inlined(const InliningChain&, std::size_t most = SIZE_MAX);

/// Such as `a.c:3: return 0;`, or `a.c:3` if the line cannot be read. `input` is the path of the
/// IR.
[[nodiscard]] std::string describe_line(const SourcePlace&, SourceFiles&, std::string_view input);

[[nodiscard]] inline std::string_view base_name(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace graph
