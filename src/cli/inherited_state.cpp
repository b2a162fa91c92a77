#include "cli/inherited_state.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace graph {
namespace {

/// With SIGPIPE, a closed pipe ends graph quietly. While SIGCHLD is ignored, the status of `dot` is
/// lost. SIGALRM ends a last write that nothing reads, and SIGBUS tells that an input has shrunk.
void restore_needed_signals() {
  sigset_t needed;
  sigemptyset(&needed);
  for (const int number : {SIGPIPE, SIGCHLD, SIGALRM, SIGBUS}) {
    std::signal(number, SIG_DFL);
    sigaddset(&needed, number);
  }
  sigprocmask(SIG_UNBLOCK, &needed, nullptr);
}

/// The next file to be opened would get a closed stream's number, and with it that stream's text.
/// The placeholder is open for the opposite direction, so that using the stream still fails.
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
