#include "support/process.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "support/failure.h"
#include "support/files.h"

namespace graph {
namespace {

/// Files, unlike pipes, cannot deadlock, nor kill us when the other side leaves early.
class Scratch {
 public:
  Scratch() : file_(std::tmpfile()) {
    if (!file_) throw io_failure("make", "a temporary file", errno);
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

  [[nodiscard]] std::string contents() const {
    std::string bytes(static_cast<std::size_t>(lseek(descriptor(), 0, SEEK_END)), '\0');
    std::rewind(file_.get());
    if (std::fread(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
      throw io_failure("read", "a temporary file", errno);
    return bytes;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> file_;
};

/// Returns an `errno` value, or 0.
int spawn(pid_t& child, std::vector<std::string>& command, const Scratch& in, const Scratch& out) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
  const int error =
      posix_spawnp(&child, command[0].c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

std::optional<std::string> run_filter(std::vector<std::string> command, std::string_view input) {
  const Scratch in;
  const Scratch out;
  write_all(in.descriptor(), input, "a temporary file");
  lseek(in.descriptor(), 0, SEEK_SET);

  pid_t child = 0;
  const int error = spawn(child, command, in, out);
  if (error == ENOENT) return std::nullopt;
  if (error != 0) throw io_failure("run", command[0], error);
  int status = 0;
  if (waitpid(child, &status, 0) < 0) throw io_failure("wait for", command[0], errno);
  if (WIFSIGNALED(status))
    throw Failure(fmt::format("'{}' was ended by signal {}", command[0], WTERMSIG(status)));
  if (status != 0)
    throw Failure(fmt::format("'{}' failed with status {}", command[0], WEXITSTATUS(status)));
  return out.contents();
}

}  // namespace graph
