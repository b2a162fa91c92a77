#include "support/thread.h"

#include <system_error>
#include <utility>

namespace graph {
namespace {

/// The margin is for builds without optimisation, whose frames are larger.
constexpr std::size_t thread_stack_size = 2 * stack_needed;

void* run_work(void* work) noexcept {
  (*static_cast<std::function<void()>*>(work))();
  return nullptr;
}

}  // namespace

Thread::Thread(std::function<void()> work) : work_(std::move(work)) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, thread_stack_size);
  const int error = pthread_create(&handle_, &attributes, run_work, &work_);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Thread::~Thread() { pthread_join(handle_, nullptr); }

}  // namespace graph
