#pragma once

#include <pthread.h>

#include <cstddef>
#include <functional>

namespace graph {

/// Input that is nested up to the limits takes most of this much stack.
inline constexpr std::size_t stack_needed = 1 << 20;

/// A thread that is joined when this is destroyed. It is not a std::thread, whose stack has the
/// system's default size: 128 KB under musl, and 512 KB on macOS.
class Thread {
 public:
  /// Throws std::system_error if the system refuses. `work` must not throw.
  explicit Thread(std::function<void()> work);
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  ~Thread();

  [[nodiscard]] pthread_t native_handle() const { return handle_; }

 private:
  std::function<void()> work_;
  pthread_t handle_{};
};

}  // namespace graph
