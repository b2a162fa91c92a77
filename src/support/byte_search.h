#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

// Nearly no byte that graph skips or prints is special, so they are tested sixteen at a time, as
// vectors of GCC and Clang. A test must therefore use `|` and `&`, not `||` and `&&`.
namespace graph {

inline constexpr std::size_t block_size = 16;
using ByteBlock = unsigned char __attribute__((vector_size(block_size)));

[[nodiscard]] inline ByteBlock block_at(const char* place) {
  ByteBlock block;
  std::memcpy(&block, place, block_size);
  return block;
}

/// The result is no `bool`, so that a test may join it to others with `|`.
[[nodiscard]] constexpr int in_range(unsigned char byte, unsigned char first, unsigned char last) {
  return first <= byte && byte <= last ? 1 : 0;
}

/// Processors compare signed bytes in one step. So this moves `first` to the least of those, and a
/// byte below it wraps around.
[[nodiscard]] inline auto in_range(ByteBlock bytes, unsigned char first, unsigned char last) {
  using Signed = signed char __attribute__((vector_size(block_size)));
  const auto moved = reinterpret_cast<Signed>(bytes + static_cast<unsigned char>(128 - first));
  return moved < static_cast<signed char>(last - first + 1 - 128);
}

/// Returns a mask with one bit for each byte, set where the comparison of two blocks is true.
template <class Hits>
[[nodiscard]] unsigned bits_of(Hits hits) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(block_size)));
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Chars>(hits)));
#else
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits);
  if ((halves[0] | halves[1]) == 0) return 0;
  unsigned bits = 0;
  for (unsigned at = 0; at < block_size; ++at) bits |= (hits[at] != 0 ? 1U : 0U) << at;
  return bits;
#endif
}

[[nodiscard]] inline std::size_t first_of(unsigned bits) {
  return static_cast<std::size_t>(std::countr_zero(bits));
}

/// The position of the first byte for which `test(byte, byte_before)` holds, or else the text's
/// size. A space counts as coming before the first byte.
template <class Test>
[[nodiscard]] std::size_t find_byte(std::string_view text, Test test) {
  const auto holds_at = [&](std::size_t at) {
    const auto before = static_cast<unsigned char>(at == 0 ? ' ' : text[at - 1]);
    return test(static_cast<unsigned char>(text[at]), before) != 0;
  };
  if (text.size() <= block_size) {
    std::size_t at = 0;
    while (at < text.size() && !holds_at(at)) ++at;
    return at;
  }
  if (holds_at(0)) return 0;
  const auto hits_from = [&](std::size_t at) {
    return bits_of(test(block_at(text.data() + at), block_at(text.data() + at - 1)));
  };
  // The last block overlaps the one before it, so that no tail is left.
  const std::size_t last = text.size() - block_size;
  for (std::size_t at = 1; at < last; at += block_size)
    if (const unsigned hits = hits_from(at)) return at + first_of(hits);
  const unsigned hits = hits_from(last);
  return hits != 0 ? last + first_of(hits) : text.size();
}

/// Whether find_byte would find a byte. It takes the same steps for most lengths of line, so the
/// processor has no branch on the length to mispredict.
template <class Test>
[[nodiscard]] bool holds_byte(std::string_view text, Test test) {
  if (text.size() <= block_size || text.size() > 4 * block_size + 1)
    return find_byte(text, test) < text.size();
  const auto hits_from = [&](std::size_t wish) {
    const char* const place = text.data() + std::min(wish, text.size() - block_size);
    return test(block_at(place), block_at(place - 1));
  };
  return test(static_cast<unsigned char>(text[0]), static_cast<unsigned char>(' ')) != 0 ||
         bits_of(hits_from(1) | hits_from(1 + block_size) | hits_from(1 + 2 * block_size) |
                 hits_from(1 + 3 * block_size)) != 0;
}

[[nodiscard]] inline std::size_t find_line_end(std::string_view text) {
  return find_byte(text, [](auto c, auto) { return (c == '\n') | (c == '\r'); });
}

}  // namespace graph
