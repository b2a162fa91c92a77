#include "cli/inherited_state.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace graph {
namespace {

/// graph relies on four signals. SIGPIPE ends the run quietly when a pipe is closed. SIGCHLD must
/// not be ignored, or the exit status of `dot` is lost. SIGALRM ends a final write that nothing
/// reads. SIGBUS reports that a mapped input has shrunk.
void restore_needed_signals() {
  sigset_t needed;
  sigemptyset(&needed);
  for (const int number : {SIGPIPE, SIGCHLD, SIGALRM, SIGBUS}) {
    std::signal(number, SIG_DFL);
    sigaddset(&needed, number);
  }
  sigprocmask(SIG_UNBLOCK, &needed, nullptr);
}

/// The next file to be opened would get a closed stream's descriptor, and so would receive that
/// stream's output. The placeholder is open for the opposite direction, so that using the stream
/// still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

}  // namespace

void reset_inherited_state() {
  restore_needed_signals();
  occupy_closed_streams();
}

}  // namespace graph
