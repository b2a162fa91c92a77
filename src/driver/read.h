#pragma once

#include <string>

#include "driver/input.h"
#include "driver/input_path.h"
#include "driver/read_options.h"
#include "driver/tools/tool.h"

// The entry to the library: a path or a text goes in, and a module with its diagnostics comes out.
// Nothing here prints. A fault in the input is a diagnostic, and any other trouble throws Failure.
namespace graph {

/// Loads an input without parsing it. Bitcode, objects, compressed files and source code become
/// text on the way. Throws Refusal for an input that has no IR to give.
[[nodiscard]] Source load_source(const InputPath&, const ToolOptions& = {});

/// Parses a text and selects its functions. For a text in memory, pass `Source(name, text)`.
[[nodiscard]] Input read_source(Source, Parts = {Part::edges}, const ReadOptions& = {});

/// Does both of those steps.
[[nodiscard]] Input read_file(const std::string& path, Parts = {Part::edges},
                              const ReadOptions& = {});

}  // namespace graph
