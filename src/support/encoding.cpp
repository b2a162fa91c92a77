#include "support/encoding.h"

#include <cerrno>
#include <cstdint>

#include "support/failure.h"

namespace graph {

std::optional<Decoder> Decoder::for_file(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with("\xFF\xFE\0\0"sv)) return Decoder("UTF-32LE");
  if (start.starts_with("\0\0\xFE\xFF"sv)) return Decoder("UTF-32BE");
  if (start.starts_with("\xFF\xFE")) return Decoder("UTF-16LE");
  if (start.starts_with("\xFE\xFF")) return Decoder("UTF-16BE");
  return std::nullopt;
}

Decoder::Decoder(const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw io_failure("decode", encoding, errno);
  converter_.reset(converter);
}

bool Decoder::decode(std::string_view bytes, std::string& text) {
  waiting_.append(bytes);
  char* in = waiting_.data();
  std::size_t in_left = waiting_.size();
  std::size_t out_left = in_left / 2 * 3;  // two bytes give three at most
  text.resize(text.size() + out_left);
  char* out = text.data() + text.size() - out_left;
  const bool is_valid =
      iconv(converter_.get(), &in, &in_left, &out, &out_left) != SIZE_MAX || errno == EINVAL;
  text.resize(text.size() - out_left);
  waiting_.erase(0, waiting_.size() - in_left);
  return is_valid;
}

}  // namespace graph
