#pragma once

#include <functional>
#include <list>

// Tidying up when a signal such as SIGINT or SIGTERM ends the run. The run still ends by that
// signal, and one that the parent has us ignore stays ignored.
namespace graph {

/// Has `tidy` called if such a signal comes while this lives. It may be called in a signal handler,
/// and on several threads at once.
class OnInterruption {
 public:
  explicit OnInterruption(std::function<void()> tidy);
  OnInterruption(const OnInterruption&) = delete;
  OnInterruption& operator=(const OnInterruption&) = delete;
  ~OnInterruption();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

/// Puts off the tidying while this lives, so that what it will look at can be changed. A thread may
/// hold only one, and must not make or destroy an OnInterruption meanwhile.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// For where the stack cannot be unwound: tidies, and exits. `status` must not be 0.
[[noreturn]] void tidy_and_exit(int status);

}  // namespace graph
