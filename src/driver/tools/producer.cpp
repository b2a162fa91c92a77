// The producer is needed just when no tool can read the file, so this is the one part of bitcode
// that graph decodes itself. See "LLVM Bitcode File Format" in LLVM's documentation.
#include "driver/tools/producer.h"

#include <algorithm>
#include <cstdint>

namespace graph {
namespace {

/// Reads the fields of a bitstream. Past the end, all bits are 0.
class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  std::uint32_t fixed(unsigned width) {
    std::uint32_t value = 0;
    for (unsigned bit = 0; bit < width; ++bit, ++at_)
      if (at_ / 8 < bytes_.size())
        value |= ((static_cast<unsigned char>(bytes_[at_ / 8]) >> (at_ % 8)) & 1U) << bit;
    return value;
  }

  /// A field of variable width, in which the top bit of each chunk says that another follows.
  std::uint32_t variable(unsigned width) {
    const std::uint32_t more = 1U << (width - 1);
    std::uint32_t value = 0;
    for (unsigned shift = 0, chunk = more; (chunk & more) != 0 && shift < 32; shift += width - 1) {
      chunk = fixed(width);
      value |= (chunk & ~more) << shift;
    }
    return value;
  }

  void align_to_word() { at_ = (at_ + 31) / 32 * 32; }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

/// The third word of a wrapper is the offset of the bitstream.
std::string_view without_wrapper(std::string_view bitcode) {
  if (bitcode.starts_with("BC") || bitcode.size() < 12) return bitcode;
  const std::size_t offset = BitReader(bitcode.substr(8)).fixed(32);
  return bitcode.substr(std::min(offset, bitcode.size()));
}

/// Enters the block with which a module starts, and returns the width of its abbreviation ids. It
/// returns 0 if that block is not the identification.
unsigned enter_identification(BitReader& bits) {
  constexpr std::uint32_t enter_subblock = 1;
  constexpr std::uint32_t identification_block = 13;
  bits.fixed(32);  // the magic number
  if (bits.fixed(2) != enter_subblock || bits.variable(8) != identification_block) return 0;
  const unsigned width = bits.variable(4);
  bits.align_to_word();
  bits.fixed(32);  // the block's length
  return width <= 32 ? width : 0;
}

/// LLVM's writer defines one abbreviation before the string: a literal code, and an array of char6.
void skip_abbreviation(BitReader& bits) {
  bits.variable(5);  // the number of operands
  bits.fixed(1);
  bits.variable(8);  // the code
  bits.fixed(8);     // the two encodings
}

}  // namespace

std::string producer_of(std::string_view bitcode) {
  constexpr std::uint32_t define_abbreviation = 2;
  constexpr std::uint32_t unabbreviated_record = 3;
  constexpr std::uint32_t longest = 100;
  constexpr std::string_view char6 =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

  BitReader bits(without_wrapper(bitcode));
  const unsigned width = enter_identification(bits);
  if (width == 0 || bits.fixed(width) != define_abbreviation) return "";
  skip_abbreviation(bits);
  // A string with any other character, such as the hyphen in rustc's, is not abbreviated.
  const bool is_char6 = bits.fixed(width) != unabbreviated_record;
  if (!is_char6) bits.variable(6);  // the record's code
  std::string producer(std::min(bits.variable(6), longest), '\0');
  for (char& c : producer)
    c = is_char6 ? char6[bits.fixed(6)] : static_cast<char>(bits.variable(6));
  return producer;
}

}  // namespace graph
