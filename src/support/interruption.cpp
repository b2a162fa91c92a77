#include "support/interruption.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mutex>
#include <optional>

namespace graph {
namespace {

// A signal handler cannot take a lock. So the handler runs the cleanups only if no thread holds an
// Uninterrupted, and otherwise the last thread to release one runs them. Once `ending` is set, no
// thread can acquire an Uninterrupted, so the list of cleanups no longer changes.
std::atomic<int> ending = 0;  // a signal's number, or an exit status negated
std::atomic<int> uninterrupted_threads = 0;
thread_local bool is_uninterrupted = false;
std::mutex cleanups_mutex;

// Memory can run out before the constructors of globals have run, so this must not need one.
constinit std::optional<std::list<std::function<void()>>> cleanups;

[[noreturn]] void clean_up_and_end() {
  if (cleanups)
    for (const std::function<void()>& cleanup : *cleanups) cleanup();
  if (ending < 0) _exit(-ending);
  std::signal(ending, SIG_DFL);
  std::raise(ending);
  _exit(128 + ending);  // the first process of a container cannot signal itself
}

[[noreturn]] void await_end() {
  while (true) pause();
}

void set_ending(int how) {
  int none = 0;
  ending.compare_exchange_strong(none, how);
  if (uninterrupted_threads == 0) clean_up_and_end();
}

void catch_ending_signals() {
  struct sigaction catching {};
  catching.sa_handler = set_ending;
  catching.sa_flags = SA_RESTART | SA_NODEFER;
  // Batch systems send the last three when a job's time is up.
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU, SIGUSR1, SIGUSR2})
    if (struct sigaction old{}; sigaction(number, nullptr, &old) == 0 && old.sa_handler == SIG_DFL)
      sigaction(number, &catching, nullptr);
}

void allow_interruption() {
  is_uninterrupted = false;
  if (--uninterrupted_threads == 0 && ending != 0) clean_up_and_end();
}

}  // namespace

Uninterrupted::Uninterrupted() {
  ++uninterrupted_threads;
  is_uninterrupted = true;
  if (ending == 0) return;
  allow_interruption();
  await_end();
}

Uninterrupted::~Uninterrupted() { allow_interruption(); }

OnInterruption::OnInterruption(std::function<void()> cleanup) {
  static std::once_flag once;
  std::call_once(once, catch_ending_signals);
  const Uninterrupted changing;
  const std::lock_guard lock(cleanups_mutex);
  if (!cleanups) cleanups.emplace();
  entry_ = cleanups->insert(cleanups->begin(), std::move(cleanup));
}

OnInterruption::~OnInterruption() {
  const Uninterrupted changing;
  const std::lock_guard lock(cleanups_mutex);
  if (cleanups) cleanups->erase(entry_);
}

void clean_up_and_exit(int status) {
  set_ending(-status);
  if (is_uninterrupted) allow_interruption();
  await_end();
}

}  // namespace graph
