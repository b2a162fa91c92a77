#pragma once

#include <string>

#include "driver/input.h"
#include "driver/read_options.h"

// The entry to the library: a path or a text goes in, and a module with its diagnostics comes out.
// Nothing here prints. A fault in the input is a diagnostic, and any other trouble throws Failure.
namespace graph {

/// Loads a file, or standard input for "-", without parsing it.
[[nodiscard]] Source load_source(const std::string& path);

/// Parses a text and selects its functions. For a text in memory, pass `Source(name, text)`.
[[nodiscard]] Input read_source(Source, Parts = {Part::edges}, const ReadOptions& = {});

/// Does both of those steps.
[[nodiscard]] Input read_file(const std::string& path, Parts = {Part::edges},
                              const ReadOptions& = {});

}  // namespace graph
