#include "support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>

#include "support/file_bytes.h"

// POSIX leaves this declaration to the program, and macOS has it in no header.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace graph {
namespace {

constexpr std::size_t pipe_capacity = 65536;

/// POSIX makes a pipe in one call and keeps it from children in another. A child that another
/// thread started between the two would hold the pipe open, so making a pipe and starting a child
/// both take this lock.
std::mutex inheritance_mutex;

/// The arguments of posix_spawn that say what the child inherits.
struct Inheritance {
  Inheritance() {
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
  }
  Inheritance(const Inheritance&) = delete;
  Inheritance& operator=(const Inheritance&) = delete;
  ~Inheritance() {
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
  }

  void redirect(int stream, const Descriptor& to) {
    posix_spawn_file_actions_adddup2(&actions, to.get(), stream);
  }

  posix_spawn_file_actions_t actions{};
  posix_spawnattr_t attributes{};
};

}  // namespace

Process::Pipe::Pipe() {
  std::array<int, 2> ends{};
  const std::lock_guard lock(inheritance_mutex);
  if (pipe(ends.data()) != 0) throw io_failure("make", "a pipe", errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reading.reset(ends[0]);
  writing.reset(ends[1]);
}

// The reading end of the input stays open here too, so that a program which leaves early does not
// bring SIGPIPE on us.
Process::Process(Invocation invocation) : invocation_(std::move(invocation)) {
  start();
  output_.writing.reset();
  errors_.writing.reset();
  fcntl(input_.writing.get(), F_SETFL, O_NONBLOCK);
  if (!invocation_.input) input_.writing.reset();
}

Process::~Process() {
  kill();
  if (const pid_t child = child_.exchange(0); child > 0) waitpid(child, nullptr, 0);
}

void Process::start() {
  using enum Invocation::Errors;
  Inheritance inherited;
  inherited.redirect(STDIN_FILENO, input_.reading);
  inherited.redirect(invocation_.errors == as_output ? STDERR_FILENO : STDOUT_FILENO,
                     output_.writing);
  if (invocation_.errors == collected) inherited.redirect(STDERR_FILENO, errors_.writing);
  if (invocation_.errors == as_output)
    posix_spawn_file_actions_addopen(&inherited.actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  if (!invocation_.directory.empty())
    posix_spawn_file_actions_addchdir_np(&inherited.actions, invocation_.directory.c_str());
  if (invocation_.has_children)
    posix_spawnattr_setflags(&inherited.attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(invocation_.words.size() + 1);
  for (std::size_t i = 0; i < invocation_.words.size(); ++i) words[i] = invocation_.words[i].data();
  const std::lock_guard lock(inheritance_mutex);
  const Uninterrupted starting;
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &inherited.actions, &inherited.attributes,
                                 words.data(), environ);
  if (error == ENOENT)
    throw MissingProgram(fmt::format("'{}' is not installed", invocation_.words[0]));
  if (error != 0) throw io_failure("run", invocation_.words[0], error);
  child_ = child;
}

// A program can work for hours. If our parent ignores or blocks SIGTERM, so does that program.
void Process::kill() const {
  if (const pid_t child = child_; child > 0)
    ::kill(invocation_.has_children ? -child : child, SIGKILL);
}

void Process::feed() {
  if (unsent_.empty()) {
    unsent_.resize(pipe_capacity);
    unsent_.resize(invocation_.input(unsent_));
  }
  if (unsent_.empty()) {
    input_.writing.reset();
    return;
  }
  const ssize_t count = write(input_.writing.get(), unsent_.data(), unsent_.size());
  if (count < 0 && errno != EAGAIN) throw io_failure("write to", invocation_.words[0], errno);
  if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
}

void Process::collect_messages() {
  std::array<char, 4096> buffer{};
  const std::size_t count = read_some(errors_.reading.get(), invocation_.words[0], buffer);
  messages_.append(buffer.data(), count);
  if (count == 0) errors_.reading.reset();
}

// The program may block on any of its three pipes, so all of them are served as they become ready.
std::size_t Process::read(std::span<char> buffer) {
  while (true) {
    std::array<pollfd, 3> pipes = {{{output_.reading.get(), POLLIN, 0},
                                    {errors_.reading.get(), POLLIN, 0},
                                    {input_.writing.get(), POLLOUT, 0}}};
    if (poll(pipes.data(), pipes.size(), -1) < 0 && errno != EINTR)
      throw io_failure("wait for", invocation_.words[0], errno);
    const auto& [output, errors, input] = pipes;
    if (errors.revents != 0) collect_messages();
    if (output.revents != 0) return read_some(output.fd, invocation_.words[0], buffer);
    if (input.revents != 0) feed();
  }
}

void Process::finish() {
  const std::string& program = invocation_.words[0];
  input_.writing.reset();
  while (errors_.reading.get() >= 0) collect_messages();
  int status = 0;
  if (waitpid(child_, &status, 0) < 0) throw io_failure("wait for", program, errno);
  child_ = 0;
  if (WIFSIGNALED(status))
    throw Failure(fmt::format("'{}' was ended by signal {}", program, WTERMSIG(status)));
  if (status != 0)
    throw FailedProgram(fmt::format("'{}' failed with status {}", program, WEXITSTATUS(status)),
                        WEXITSTATUS(status));
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<std::string> run_filter(std::vector<std::string> command,
                                      std::string_view input) try {
  const std::string program = command[0];
  Process process({std::move(command), stream_of_bytes(input), Invocation::Errors::shared});
  const FileBytes output =
      FileBytes::read(program, [&](std::span<char> buffer) { return process.read(buffer); });
  process.finish();
  return std::string(output.view());
} catch (const MissingProgram&) {
  return std::nullopt;
}

}  // namespace graph
