#include "support/file_bytes.h"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <new>

#include "support/descriptor.h"
#include "support/failure.h"

namespace graph {
namespace {

constexpr std::size_t least_capacity = 65536;
constexpr std::size_t least_mapped = 4 * least_capacity;  // below this, a copy is quicker

}  // namespace

void refuse_if_huge(const std::string& name, std::size_t size) {
  if (size > max_source_bytes)
    throw Failure(
        fmt::format("cannot read '{}': it is over the limit of {} GB; split it, as with llvm-split",
                    name, max_source_bytes / 1'000'000'000));
}

bool is_loadable(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::file_size(path, unknown) <= max_source_bytes &&
         access(path.c_str(), R_OK) == 0;
}

FileBytes::FileBytes(std::string_view bytes) : size_(bytes.size()) {
  reserve(std::max<std::size_t>(size_, 1));
  bytes.copy(bytes_.get(), size_);
}

FileBytes FileBytes::load(const std::string& path) {
  const std::string name = name_of_input(path);
  const Descriptor file(open_input(path));
  struct stat facts {};
  if (fstat(file.get(), &facts) != 0) throw io_failure("read", name, errno);
  const auto size = static_cast<std::size_t>(std::min<std::int64_t>(facts.st_size, INT32_MAX));
  refuse_if_huge(name, size);
  FileBytes bytes("");
  bytes.is_piped_ = path == "-" || S_ISFIFO(facts.st_mode);
  // Standard input may have been read in part, and has to be used up.
  if (path == "-" || size < least_mapped || !bytes.map(file.get(), size))
    bytes.read_all([&](std::span<char> buffer) { return read_some(file.get(), name, buffer); },
                   size, name);
  return bytes;
}

FileBytes FileBytes::read(const std::string& name, const ByteStream& stream) {
  FileBytes bytes("");
  bytes.read_all(stream, 0, name);
  return bytes;
}

void FileBytes::reserve(std::size_t capacity) {
  char* const old = bytes_.release();
  void* const grown = std::realloc(old, capacity);
  bytes_.reset(grown != nullptr ? static_cast<char*>(grown) : old);
  if (grown == nullptr) throw std::bad_alloc();
}

void FileBytes::Unmap::operator()(char* start) const { munmap(start, size); }

bool FileBytes::map(int descriptor, std::size_t size) {
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (start == MAP_FAILED) return false;
  mapped_ = {static_cast<char*>(start), Unmap{size}};
  size_ = size;
  return true;
}

void FileBytes::read_all(const ByteStream& stream, std::size_t expected, const std::string& name) {
  // The spare byte lets the read that finds the end do so without growing the buffer.
  std::size_t capacity = std::max(expected + 1, least_capacity);
  reserve(capacity);
  while (const std::size_t count = stream({bytes_.get() + size_, capacity - size_})) {
    size_ += count;
    refuse_if_huge(name, size_);
    if (size_ == capacity) reserve(capacity *= 2);
  }
}

}  // namespace graph
