#include "llvm/syntax/line_shape.h"

#include <algorithm>
#include <cstring>

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// A shape holds no other NUL, since one ends the line.
constexpr char hole = '\0';

/// LLVM indents the second line of a long instruction by ten spaces, and other lines by two or four.
constexpr std::string_view continuation = "\n        ";

/// The bytes at a place, followed by NULs where the text ends.
ByteBlock block_of(std::string_view text, std::size_t at) {
  if (at + block_size <= text.size()) [[likely]]
    return block_at(text.data() + at);
  std::array<char, block_size> padded{};
  text.substr(std::min(at, text.size())).copy(padded.data(), block_size);
  return block_at(padded.data());
}

constexpr auto is_digit_in = [](ByteBlock c) { return c - '0' < 10; };

constexpr auto is_name_in = [](ByteBlock c) {
  return ((c | ' ') - 'a' < 26) | is_digit_in(c) | (c - '-' < 2) | (c == '_') | (c == '$');
};

template <class Test>
std::size_t end_of_run(std::string_view text, std::size_t at, Test test) {
  unsigned others = 0;
  while ((others = bits_of(~test(block_of(text, at)))) == 0) at += block_size;
  return at + first_of(others);
}

/// Where the hole ends that may start at `at`; `at` itself if there is none. Digits that go on as
/// `1.5` or `0x1` do are no hole, since the scanner's choice of token would depend on them.
std::size_t end_of_hole(std::string_view text, std::size_t at) {
  if (!is_digit(text[at])) return end_of_run(text, at, is_name_in);
  const std::size_t end = end_of_run(text, at, is_digit_in);
  return end < text.size() && is_name_character(text[end]) ? at : end;
}

}  // namespace

bool LineShape::read(std::string_view text, Offset start, Extent extent) {
  if (start == 0) return false;  // the byte before each block is looked at too
  // Locals spare the compiler the fear that a store to the shape changes the members.
  char* out = shape_.data();
  Offset* anchor = &anchors_[1];
  *anchor++ = start;
  std::size_t at = start;
  const auto add_hole = [&](std::size_t end) {
    *out++ = hole;
    *anchor++ = static_cast<Offset>(at = end);
  };
  if (text[at - 1] == '\n' && extent == Extent::statement)
    if (const std::size_t end = end_of_run(text, at, is_name_in); end > at && text.substr(end, 1) == ":")
      add_hole(end);

  const unsigned char paren = extent == Extent::up_to_bracket ? '(' : ';';
  const unsigned char brace = extent == Extent::up_to_bracket ? '{' : ';';
  while (out < &shape_[longest] && anchor <= &anchors_.back()) {
    const ByteBlock c = block_of(text, at);
    const ByteBlock before = block_of(text, at - 1);
    std::memcpy(out, &c, block_size);
    // A name follows a sigil, and a number follows a blank, '!', '"', '#' or '('.
    const unsigned holes = bits_of((before == '%') | (before == '@') |
                                   (is_digit_in(c) & ((before - ' ' < 4) | (before == '('))));
    const unsigned ends = bits_of(((c < ' ') & (c != '\t')) | (c == ';') | (c == paren) | (c == brace));
    const std::size_t plain = first_of(holes | ends | 1U << block_size);
    at += plain;
    out += plain;
    if (plain == block_size) continue;
    const bool is_end = (ends >> plain & 1U) != 0;
    if (is_end && !text.substr(at).starts_with(continuation)) {
      size_ = static_cast<std::size_t>(out - shape_.data());
      std::memset(out, 0, sizeof(std::uint64_t));  // for the hash
      anchor_count_ = static_cast<std::size_t>(anchor - anchors_.data());
      end_ = static_cast<Offset>(at);
      return true;
    }
    if (const std::size_t end = is_end ? at : end_of_hole(text, at); end > at)
      add_hole(end);
    else
      *out++ = text[at++];
  }
  return false;
}

std::uint64_t LineShape::hash() const {
  std::uint64_t hash = size_;
  for (std::size_t at = 0; at < size_; at += sizeof hash) {
    std::uint64_t word = 0;
    std::memcpy(&word, &shape_[at], sizeof word);
    hash = (std::rotl(hash, 5) ^ word) * 0x9E3779B97F4A7C15;
  }
  return hash;
}

Offset LineShape::to_relative(Offset offset) const {
  const auto next = std::upper_bound(anchors_.begin(), anchors_.begin() + static_cast<std::ptrdiff_t>(anchor_count_), offset);
  const auto anchor = static_cast<Offset>(next - anchors_.begin() - 1);
  return anchor << distance_bits | (offset - anchors_[anchor]);
}

}  // namespace graph::llvm
