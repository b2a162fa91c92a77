#pragma once

#include <string>

struct plugin_gcc_version;

namespace dump_vars {

/// How the GCC whose headers built the plugin differs from the one that is loading it, as in
/// "11.3.0, and this is 12.2.0". Empty if they are the same build, wherever it is installed.
[[nodiscard]] std::string describe_mismatch(const plugin_gcc_version& built_for,
                                            const plugin_gcc_version& running);

}  // namespace dump_vars
