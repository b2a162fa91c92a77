#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace graph {

/// The position of the first byte for which `test(byte, byte_before)` holds, or else the text's
/// size. A space counts as coming before the first byte.
///
/// Every byte that graph prints passes through here, and nearly none is special, so `test` is given
/// sixteen at a time as vectors of GCC and Clang. It must therefore use `|` and `&`, not `||` and
/// `&&`.
template <class Test>
[[nodiscard]] std::size_t find_byte(std::string_view text, Test test) {
  constexpr std::size_t width = 16;
  using Bytes = unsigned char __attribute__((vector_size(width)));
  const auto holds_at = [&](std::size_t at) {
    const auto before = static_cast<unsigned char>(at == 0 ? ' ' : text[at - 1]);
    return test(static_cast<unsigned char>(text[at]), before) != 0;
  };
  const auto holds_in_block = [&](std::size_t at) {
    Bytes bytes;
    Bytes before;
    std::memcpy(&bytes, text.data() + at, width);
    std::memcpy(&before, text.data() + at - 1, width);
    const auto hits = test(bytes, before);
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), &hits, width);
    return (halves[0] | halves[1]) != 0;
  };

  std::size_t at = 0;
  if (text.size() > width && !holds_at(0)) {
    // The last block overlaps the one before it, so that no tail is left.
    const std::size_t last = text.size() - width;
    at = 1;
    while (at < text.size() && !holds_in_block(std::min(at, last))) at += width;
  }
  while (at < text.size() && !holds_at(at)) ++at;
  return std::min(at, text.size());
}

}  // namespace graph
