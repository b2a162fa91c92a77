#include "support/line_stream.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>

#include "support/failure.h"
#include "support/source.h"

namespace graph {

LineStream::LineStream(const std::string& path)
    : name_(name_of_input(path)),
      file_(open_input(path)),
      buffer_(1U << 18U, '\0'),
      rest_(std::string_view(buffer_).substr(0, 0)) {
  refill();
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

bool LineStream::refill() {
  const std::size_t kept = rest_.size();
  if (kept > max_source_bytes)
    throw Failure(fmt::format("cannot read '{}': line {} is over the limit of {} GB", name_,
                              line_number_ + 1, max_source_bytes / 1'000'000'000));
  if (rest_.data() != buffer_.data()) std::memmove(buffer_.data(), rest_.data(), kept);
  if (kept == buffer_.size()) buffer_.resize(2 * kept);
  const ssize_t count = read(file_.get(), buffer_.data() + kept, buffer_.size() - kept);
  if (count < 0) throw io_failure("read", name_, errno);
  bytes_read_ += static_cast<std::size_t>(count);
  rest_ = {buffer_.data(), kept + static_cast<std::size_t>(count)};
  return count > 0;
}

std::optional<std::string_view> LineStream::next() {
  std::size_t end = rest_.find('\n');
  while (end == std::string_view::npos) {
    const std::size_t searched = rest_.size();
    if (!refill()) break;
    end = rest_.find('\n', searched);
  }
  if (rest_.empty()) return std::nullopt;
  std::string_view line = rest_.substr(0, end);
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  ++line_number_;
  return line;
}

}  // namespace graph
