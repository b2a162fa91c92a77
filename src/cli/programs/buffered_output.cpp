#include "cli/programs/buffered_output.h"

#include <unistd.h>

#include <array>
#include <atomic>

#include "cli/console.h"

namespace graph {
namespace {

std::array<char, 65536> buffer;
std::atomic<std::size_t> buffered_size = 0;

/// Ignores errors, because a destructor or a signal handler could not report them.
void flush_unchecked() {
  [[maybe_unused]] const ssize_t written =
      write(STDOUT_FILENO, buffer.data(), buffered_size.exchange(0));
}

void flush_on_signal() {
  alarm(1);  // This ends the run if nothing reads the pipe.
  flush_unchecked();
}

}  // namespace

BufferedOutput::BufferedOutput()
    : is_terminal_(isatty(STDOUT_FILENO) != 0), flush_on_signal_(flush_on_signal) {}

BufferedOutput::~BufferedOutput() {
  if (buffered_size > 0) flush_unchecked();
}

void BufferedOutput::write(std::string_view text) const {
  if (buffered_size.load(std::memory_order_relaxed) + text.size() > buffer.size()) flush();
  if (is_terminal_ || text.size() > buffer.size()) return Console::print(text);
  const std::size_t size = buffered_size.load(std::memory_order_relaxed);
  text.copy(buffer.data() + size, text.size());
  buffered_size.store(size + text.size(), std::memory_order_release);
}

void BufferedOutput::flush() { Console::print({buffer.data(), buffered_size.exchange(0)}); }

}  // namespace graph
