#include "support/temporary_folder.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "support/failure.h"
#include "support/process.h"

namespace graph {

TemporaryFolder::TemporaryFolder() {
  const std::string_view chosen = environment("TMPDIR");
  const std::filesystem::path parent = std::filesystem::absolute(chosen.empty() ? "/tmp" : chosen);
  std::string path = parent / "graph-XXXXXX";
  const Uninterrupted making;
  if (mkdtemp(path.data()) == nullptr)
    throw io_failure("make a temporary folder in", parent.string(), errno);
  path_ = std::move(path);
}

// This may run in a signal handler, where listing a folder is unsafe because it allocates memory.
void TemporaryFolder::remove() const {
  if (path_.empty() || rmdir(path_.c_str()) == 0) return;
  const std::array<const char*, 4> words = {"/bin/rm", "-rf", path_.c_str(), nullptr};
  const std::array<char*, 1> no_variables = {nullptr};
  pid_t child = 0;
  if (posix_spawn(&child, words[0], nullptr, nullptr, const_cast<char* const*>(words.data()),
                  no_variables.data()) == 0)
    waitpid(child, nullptr, 0);
}

}  // namespace graph
