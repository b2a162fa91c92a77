#include "support/source.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <new>

#include "support/byte_search.h"
#include "support/descriptor.h"
#include "support/failure.h"

namespace graph {
namespace {

constexpr std::size_t least_capacity = 65536;
constexpr std::size_t least_mapped = 4 * least_capacity;  // below this, a copy is quicker

void refuse_if_huge(const std::string& name, std::size_t size) {
  if (size > max_source_bytes)
    throw Failure(
        fmt::format("cannot read '{}': it is over the limit of {} GB; split it, as with llvm-split",
                    name, max_source_bytes / 1'000'000'000));
}

}  // namespace

std::string name_of_input(const std::string& path) { return path == "-" ? "<stdin>" : path; }

int open_input(const std::string& path) {
  const int file = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw io_failure("read", name_of_input(path), errno);
  return file;
}

Source::Source(std::string name, std::string_view text, std::uint32_t first_line)
    : name_(std::move(name)), size_(text.size()), first_line_(first_line) {
  reserve(std::max<std::size_t>(size_, 1));
  text.copy(bytes_.get(), size_);
}

Source Source::load(const std::string& path) {
  Source source(name_of_input(path), "");
  const Descriptor file(open_input(path));
  struct stat facts {};
  if (fstat(file.get(), &facts) != 0) throw io_failure("read", source.name_, errno);
  const auto size = static_cast<std::size_t>(facts.st_size);
  refuse_if_huge(source.name_, size);
  // Standard input may have been read in part, and has to be used up.
  if (path == "-" || size < least_mapped || !source.map(file.get(), size))
    source.read_all(file.get(), size);
  return source;
}

std::string_view Source::text() const {
  return all().substr(all().starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

void Source::reserve(std::size_t capacity) {
  char* const old = bytes_.release();
  void* const grown = std::realloc(old, capacity);
  bytes_.reset(grown != nullptr ? static_cast<char*>(grown) : old);
  if (grown == nullptr) throw std::bad_alloc();
}

void Source::Unmap::operator()(char* start) const { munmap(start, size); }

bool Source::map(int descriptor, std::size_t size) {
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (start == MAP_FAILED) return false;
  mapped_ = {static_cast<char*>(start), Unmap{size}};
  size_ = size;
  return true;
}

void Source::read_all(int descriptor, std::size_t expected) {
  // The spare byte lets the read that finds the end do so without growing the buffer.
  std::size_t capacity = std::max(expected + 1, least_capacity);
  reserve(capacity);
  while (const ssize_t count = read(descriptor, bytes_.get() + size_, capacity - size_)) {
    if (count < 0) throw io_failure("read", name_, errno);
    size_ += static_cast<std::size_t>(count);
    refuse_if_huge(name_, size_);
    if (size_ == capacity) reserve(capacity *= 2);
  }
}

Lines::Lines(std::string_view text, std::uint32_t first_line)
    : text_(text), skipped_(first_line - 1), starts_{0} {
  for (std::size_t at = 0; (at += find_line_end(text.substr(at))) < text.size();) {
    at += text.substr(at, 2) == "\r\n" ? 2U : 1U;
    starts_.push_back(static_cast<Offset>(at));
  }
}

Position Lines::position(Offset offset) const {
  const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
  return {skipped_ + static_cast<std::uint32_t>(next - starts_.begin()), offset - *(next - 1) + 1};
}

std::string_view Lines::text(std::uint32_t line) const {
  line -= skipped_;
  const Offset end = line < starts_.size() ? starts_[line] : static_cast<Offset>(text_.size());
  const std::string_view whole = slice(text_, {starts_[line - 1], end});
  return whole.substr(0, whole.find_last_not_of("\r\n") + 1);
}

}  // namespace graph
