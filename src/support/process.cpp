#include "support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <mutex>

#include "support/failure.h"
#include "support/files.h"
#include "support/interruption.h"

// POSIX leaves this declaration to the program, and macOS has it in no header.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace graph {
namespace {

/// POSIX makes a pipe in one call and keeps it from children in another. A child that another
/// thread started between the two would hold the pipe open, so making a pipe and starting a child
/// both take this lock.
std::mutex inheritance_mutex;

/// The input is a file, which unlike a pipe cannot deadlock, nor kill us if the reader leaves
/// early.
class Scratch {
 public:
  explicit Scratch(std::string_view text) : file_(std::tmpfile()) {
    if (!file_) throw io_failure("make", "a temporary file", errno);
    write_all(descriptor(), text, "a temporary file");
    lseek(descriptor(), 0, SEEK_SET);
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> file_;
};

/// The output is a pipe, since on a full disk `dot` loses the end of its picture and yet succeeds.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    const std::lock_guard lock(inheritance_mutex);
    if (pipe(ends.data()) != 0) throw io_failure("make", "a pipe", errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading.reset(ends[0]);
    writing.reset(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

/// Returns an `errno` value, or 0.
int spawn(pid_t& child, std::vector<std::string>& command, int input, int output) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  const std::lock_guard lock(inheritance_mutex);
  const Uninterrupted starting;
  const int error =
      posix_spawnp(&child, command[0].c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

std::string read_to_end(int descriptor, const std::string& program) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (const ssize_t count = read(descriptor, buffer.data(), buffer.size())) {
    if (count < 0) throw io_failure("read from", program, errno);
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

void await_success(pid_t child, const std::string& program) {
  int status = 0;
  if (waitpid(child, &status, 0) < 0) throw io_failure("wait for", program, errno);
  if (WIFSIGNALED(status))
    throw Failure(fmt::format("'{}' was ended by signal {}", program, WTERMSIG(status)));
  if (status != 0)
    throw Failure(fmt::format("'{}' failed with status {}", program, WEXITSTATUS(status)));
}

}  // namespace

std::optional<std::string> run_filter(std::vector<std::string> command, std::string_view input) {
  const Scratch in(input);
  Pipe out;
  pid_t child = 0;
  // `dot` can spend hours on a large graph. If our parent ignores or blocks SIGTERM, so does `dot`.
  const OnInterruption end_child([&child] {
    if (child > 0) kill(child, SIGKILL);
  });
  const int error = spawn(child, command, in.descriptor(), out.writing.get());
  if (error == ENOENT) return std::nullopt;
  if (error != 0) throw io_failure("run", command[0], error);
  out.writing.reset();
  std::string output = read_to_end(out.reading.get(), command[0]);
  await_success(child, command[0]);
  return output;
}

}  // namespace graph
