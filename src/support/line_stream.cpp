#include "support/line_stream.h"

#include <fmt/core.h>

#include <cerrno>
#include <utility>

#include "support/byte_search.h"
#include "support/failure.h"
#include "support/file_bytes.h"

namespace graph {

LineStream::LineStream(std::string name, ByteStream bytes, LineCleaner::FindHeading find_heading)
    : name_(std::move(name)), bytes_(std::move(bytes)), chunk_(sample_size, '\0') {
  // A pipe gives only what has been written so far. UTF-32 takes four times the sample's size.
  while (buffer_.size() < 4 * sample_size && refill()) continue;
  decoder_ = Decoder::for_file(buffer_);
  if (decoder_) append(std::exchange(buffer_, {}));
  if (rest().starts_with(byte_order_mark)) taken_ = byte_order_mark.size();
  cleaner_ = LineCleaner(rest(), find_heading);
}

void LineStream::append(std::string_view bytes) {
  if (!decoder_)
    buffer_ += bytes;
  else if (!decoder_->decode(bytes, buffer_))
    throw io_failure("read", name_, EILSEQ);
}

bool LineStream::refill() {
  if (rest().size() > max_source_bytes)
    throw Failure(fmt::format("cannot read '{}': line {} is over the limit of {} GB", name_,
                              line_number_ + 1, max_source_bytes / 1'000'000'000));
  buffer_.erase(0, std::exchange(taken_, 0));
  const std::size_t count = bytes_(chunk_);
  bytes_read_ += count;
  append({chunk_.data(), count});
  return count > 0;
}

std::optional<std::string_view> LineStream::next() {
  // The byte after a CR tells whether the line end is CRLF, so that byte has to be here too.
  std::size_t size = find_line_end(rest());
  while (size + 1 >= rest().size() && refill()) size += find_line_end(rest().substr(size));
  if (rest().empty()) return std::nullopt;
  const std::string_view line = rest().substr(0, size);
  std::string_view after = rest().substr(size);
  taken_ += size + take_line(after).end.size();
  if (line_number_ < INT32_MAX) ++line_number_;
  cuts_.clear();
  return cleaner_.clean(line, line_number_, cuts_);
}

}  // namespace graph
