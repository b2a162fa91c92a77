#include "driver/tools/installed.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "driver/tools/tool.h"
#include "support/files.h"
#include "support/text.h"

namespace graph {
namespace {

namespace fs = std::filesystem;

struct Release {
  fs::path program;
  unsigned number;
};

bool is_executable(const fs::path& path) {
  return identify(path.string()) && access(path.c_str(), X_OK) == 0;
}

std::vector<fs::path> folders_on_path() {
  std::vector<fs::path> folders;
  for (std::string_view rest = environment("PATH"); !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    // A relative folder is left out, so that a file beside the input is never taken for a tool.
    if (folder.starts_with('/')) folders.emplace_back(folder);
  }
  return folders;
}

/// `rustup component add llvm-tools` puts them in toolchains/NAME/lib/rustlib/TARGET/bin.
std::vector<fs::path> folders_of_rustup() {
  const std::string_view chosen = environment("RUSTUP_HOME");
  const fs::path home = chosen.empty() ? fs::path(environment("HOME")) / ".rustup" : chosen;
  std::vector<fs::path> folders;
  if (!home.is_absolute()) return folders;
  for (const fs::path toolchain : list_folder(home / "toolchains"))
    for (const fs::path target : list_folder(toolchain / "lib/rustlib"))
      folders.push_back(target / "bin");
  return folders;
}

std::vector<Release> numbered_releases(const std::string& name) {
  std::vector<Release> releases;
  for (const fs::path& folder : folders_on_path()) {
    for (const fs::path program : list_folder(folder, name + "-")) {
      const std::string number = program.filename().string().substr(name.size() + 1);
      if (is_number(number) && is_executable(program))
        releases.push_back({program, leading_number(number)});
    }
  }
  return releases;
}

/// Asking a program for its release takes as long as using it. So a link to a program that is
/// already known is not asked.
std::vector<Release> all_releases(const std::string& name) {
  std::vector<Release> releases = numbered_releases(name);
  std::set<std::optional<FileIdentity>> known;
  for (const Release& release : releases) known.insert(identify(release.program.string()));
  for (const std::vector<fs::path>& folders : {folders_on_path(), folders_of_rustup()})
    for (const fs::path& folder : folders)
      if (const std::string program = folder / name;
          is_executable(program) && known.insert(identify(program)).second)
        releases.push_back({program, llvm_release_of(program, "--version")});
  return releases;
}

std::optional<std::string> find_newest(const std::string& name) {
  const std::vector<Release> releases = all_releases(name);
  const auto newest =
      std::max_element(releases.begin(), releases.end(),
                       [](const Release& a, const Release& b) { return a.number < b.number; });
  if (newest == releases.end()) return std::nullopt;
  return newest->program.string();
}

}  // namespace

bool is_on_path(const std::string& name) {
  const std::vector<fs::path> folders = folders_on_path();
  return std::any_of(folders.begin(), folders.end(),
                     [&](const fs::path& folder) { return is_executable(folder / name); });
}

// An archive may have hundreds of members, and each of them needs the same programs.
std::optional<std::string> newest_llvm_program(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, std::optional<std::string>> found;
  const std::lock_guard lock(mutex);
  if (!found.contains(name)) found[name] = find_newest(name);
  return found[name];
}

unsigned llvm_release_of(const std::string& program, const std::string& option) try {
  const FileBytes answer = run_tool(program, {{program, option}}, {});
  for (const std::string_view lead : {"LLVM version: ", "LLVM version ", "clang version "})
    if (const std::size_t at = answer.view().find(lead); at != std::string_view::npos)
      return leading_number(answer.view().substr(at + lead.size()));
  return 0;
} catch (const Failure&) {
  return 0;
}

}  // namespace graph
