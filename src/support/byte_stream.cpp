#include "support/byte_stream.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "support/descriptor.h"
#include "support/failure.h"

namespace graph {

std::string name_of_input(const std::string& path) { return path == "-" ? "<stdin>" : path; }

int open_input(const std::string& path) {
  const int file = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                               : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw io_failure("read", name_of_input(path), errno);
  return file;
}

std::size_t read_some(int descriptor, std::string_view name, std::span<char> buffer) {
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count < 0) throw io_failure("read", name, errno);
  return static_cast<std::size_t>(count);
}

ByteStream stream_of_file(const std::string& path) {
  const auto file = std::make_shared<Descriptor>(open_input(path));
  return [file, name = name_of_input(path)](std::span<char> buffer) {
    return read_some(file->get(), name, buffer);
  };
}

ByteStream stream_of_range(const std::string& path, std::uint64_t offset, std::uint64_t size) {
  const auto file = std::make_shared<Descriptor>(open_input(path));
  if (lseek(file->get(), static_cast<off_t>(offset), SEEK_SET) < 0)
    throw io_failure("read", path, errno);
  return [file, size, name = std::string(path)](std::span<char> buffer) mutable {
    const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(size, buffer.size()));
    const std::size_t count = read_some(file->get(), name, buffer.first(wanted));
    size -= count;
    return count;
  };
}

ByteStream stream_of_bytes(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
}

std::string peek(ByteStream& stream, std::size_t count) {
  std::string start(count, '\0');
  std::size_t size = 0;
  for (std::size_t more = 1; more > 0 && size < count; size += more)
    more = stream(std::span(start).subspan(size));
  start.resize(size);
  // A terminal reports the end of its input only once, so it must not be asked again.
  stream = [unread = start, has_ended = size < count,
            rest = std::move(stream)](std::span<char> buffer) mutable -> std::size_t {
    if (unread.empty()) return has_ended ? 0 : rest(buffer);
    const std::size_t copied = unread.copy(buffer.data(), buffer.size());
    unread.erase(0, copied);
    return copied;
  };
  return start;
}

}  // namespace graph
