#include "gcc_plugin/version.h"

#include <vector>
// After the standard headers.
#include <gcc-plugin.h>

namespace dump_vars {
namespace {

/// The version, and then each option of `configure` that holds no path. Options such as `--target`
/// and `--enable-checking` change the layout of GCC's structures. Paths do not, and conda rewrites
/// them in the headers at installation, which makes GCC's own plugin_default_version_check fail.
std::vector<std::string> traits_of(const plugin_gcc_version& version) {
  std::vector<std::string> traits = {version.basever, version.datestamp, version.devphase,
                                     version.revision};
  const std::string arguments = version.configuration_arguments;
  for (std::size_t start = arguments.find(" --"); start != std::string::npos;) {
    const std::size_t end = arguments.find(" --", ++start);
    const std::string option = arguments.substr(start, end - start);
    if (option.find('/') == std::string::npos) traits.push_back(option);
    start = end;
  }
  return traits;
}

}  // namespace

std::string describe_mismatch(const plugin_gcc_version& built_for,
                              const plugin_gcc_version& running) {
  const std::vector<std::string> ours = traits_of(built_for);
  const std::vector<std::string> theirs = traits_of(running);
  if (ours == theirs) return "";
  if (ours[0] != theirs[0]) return ours[0] + ", and this is " + theirs[0];
  return "another build of " + ours[0];
}

}  // namespace dump_vars
