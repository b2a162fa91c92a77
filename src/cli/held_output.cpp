#include "cli/held_output.h"

#include <unistd.h>

#include <array>
#include <atomic>

#include "cli/console.h"

namespace graph {
namespace {

std::array<char, 65536> held_bytes;
std::atomic<std::size_t> held_size = 0;

/// For where a failure could not be reported.
void write_held_bytes() {
  [[maybe_unused]] const ssize_t written =
      write(STDOUT_FILENO, held_bytes.data(), held_size.exchange(0));
}

void write_last_words() {
  alarm(1);  // in case nothing reads the pipe
  write_held_bytes();
}

}  // namespace

HeldOutput::HeldOutput()
    : is_terminal_(isatty(STDOUT_FILENO) != 0), last_words_(write_last_words) {}

HeldOutput::~HeldOutput() {
  if (held_size > 0) write_held_bytes();
}

void HeldOutput::write(std::string_view text) const {
  if (held_size.load(std::memory_order_relaxed) + text.size() > held_bytes.size()) flush();
  if (is_terminal_ || text.size() > held_bytes.size()) return Console::print(text);
  const std::size_t size = held_size.load(std::memory_order_relaxed);
  text.copy(held_bytes.data() + size, text.size());
  held_size.store(size + text.size(), std::memory_order_release);
}

void HeldOutput::flush() { Console::print({held_bytes.data(), held_size.exchange(0)}); }

}  // namespace graph
