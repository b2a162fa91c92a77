#pragma once

#include <functional>
#include <list>

// Cleans up when a signal such as SIGINT or SIGTERM ends the run. The run still ends by that
// signal, and a signal that the parent process ignores stays ignored.
namespace graph {

/// Calls `cleanup` if such a signal comes while this object lives. The call may be made in a signal
/// handler, and on several threads at once.
class OnInterruption {
 public:
  explicit OnInterruption(std::function<void()> cleanup);
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;
  ~OnInterruption();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

/// Delays the cleanups while this object lives, so that the data they read can be changed safely. A
/// thread may hold only one such object, and must not make or destroy an OnInterruption meanwhile.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// Runs the cleanups and exits without unwinding the stack. `status` must not be 0.
[[noreturn]] void clean_up_and_exit(int status);

}  // namespace graph
