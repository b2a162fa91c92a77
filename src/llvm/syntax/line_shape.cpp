#include "llvm/syntax/line_shape.h"

#include <algorithm>
#include <cstring>

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// A shape holds no other NUL, since one ends the line.
constexpr char hole = '\0';

/// LLVM indents the second line of a long instruction by ten spaces, and other lines by two or
/// four.
constexpr std::string_view continuation = "\n        ";

/// Which bytes of a window are of each class, with a bit for each byte.
struct ByteClasses {
  std::uint64_t hole_starts = 0;
  std::uint64_t names = 0;
  std::uint64_t digits = 0;
  std::uint64_t line_ends = 0;
};

/// Which bytes of a block lie from `first` to `last`. A byte below `first` wraps around.
auto in_range(ByteBlock bytes, unsigned char first, unsigned char last) {
  return static_cast<ByteBlock>(bytes - first) <= static_cast<unsigned char>(last - first);
}

/// It also reads the byte before the window. The characters of a name are those of CHAR in lexer.l.
ByteClasses classify(const char* window, LineShape::Extent extent) {
  const bool stops_at_bracket = extent == LineShape::Extent::up_to_bracket;
  const unsigned char comment = ';';
  const unsigned char paren = stops_at_bracket ? '(' : comment;
  const unsigned char brace = stops_at_bracket ? '{' : comment;
  ByteClasses classes;
#pragma GCC unroll 4
  for (unsigned at = 0; at < LineShape::window_size; at += block_size) {
    const ByteBlock c = block_at(window + at);
    const ByteBlock before = block_at(window + at - 1);
    const auto digits = in_range(c, '0', '9');
    const auto letters = in_range(c | ' ', 'a', 'z');
    const auto names = letters | digits | in_range(c, '-', '.') | (c == '_') | (c == '$');
    // A name follows a sigil, and a number follows a blank, '!', '"', '#', '(' or '['.
    const auto starts = (before == '%') | (before == '@') |
                        (digits & (in_range(before, ' ', '#') | (before == '(') | (before == '[')));
    const auto ends = ((c < ' ') & (c != '\t')) | (c == comment) | (c == paren) | (c == brace);
    classes.hole_starts |= std::uint64_t{bits_of(starts)} << at;
    classes.names |= std::uint64_t{bits_of(names)} << at;
    classes.digits |= std::uint64_t{bits_of(digits)} << at;
    classes.line_ends |= std::uint64_t{bits_of(ends)} << at;
    if (at == block_size && classes.line_ends != 0) break;  // half of all lines are this short
  }
  classes.hole_starts &= classes.names;
  return classes;
}

/// The first bit that is set, or 64.
unsigned first_bit(std::uint64_t bits) { return static_cast<unsigned>(std::countr_zero(bits)); }

}  // namespace

bool LineShape::read(std::string_view text, Offset start, Extent extent) {
  size_ = 0;
  anchor_count_ = 2;
  anchors_[1] = end_ = start;
  // A window is copied from with a fixed size, so the last lines of a text are not taken.
  while (end_ > 0 && text.size() - end_ >= 2 * window_size && size_ < longest &&
         anchor_count_ + window_size / 2 < most_anchors) {
    if (!read_window(text, extent)) continue;
    if (text[end_ + 1] != ' ' || !text.substr(end_).starts_with(continuation)) {
      if (extent == Extent::up_to_bracket) shape_[size_++] = text[end_];
      std::memset(&shape_[size_], 0, 2 * sizeof(std::uint64_t));  // for the hash
      return true;
    }
    shape_[size_++] = text[end_++];
  }
  return false;
}

bool LineShape::read_window(std::string_view text, Extent extent) {
  const char* const window = text.data() + end_;
  const ByteClasses bytes = classify(window, extent);
  std::uint64_t starts = bytes.hole_starts & (bytes.line_ends - 1) & ~bytes.line_ends;
  const bool starts_line = window[-1] == '\n' && end_ == anchors_[1];
  const unsigned first_word = first_bit(~bytes.names);
  const bool is_label = starts_line && first_word > 0 && window[first_word] == ':';

  // Locals spare the compiler the fear that a store to the shape changes the members.
  char* out = &shape_[size_];
  Offset* anchor = &anchors_[anchor_count_];
  const Offset base = end_;
  Offset taken = 0;
  const auto take = [&](unsigned up_to) {
    std::memcpy(out, window + taken, window_size);
    out += up_to - taken;
  };
  const auto add_hole = [&](unsigned begin, Offset end) {
    take(begin);
    *out++ = hole;
    *anchor++ = base + (taken = end);
  };
  if (is_label) add_hole(0, first_word);
  for (; starts != 0; starts &= starts - 1) {
    const unsigned begin = first_bit(starts);
    Offset end = begin + first_bit(~(bytes.names >> begin));
    bool is_number = end == begin + first_bit(~(bytes.digits >> begin));
    if (end == window_size) [[unlikely]] {
      end = end_of_name(text, base + end) - base;
      is_number = graph::is_number(slice(text, {base + begin, base + end}));
    }
    // Digits that go on as `1.5` or `0x1` do are no hole, since the token's kind depends on them.
    if (is_number || !is_digit(window[begin])) add_hole(begin, end);
  }
  const unsigned line_end = first_bit(bytes.line_ends);
  if (taken < line_end) take(line_end);
  size_ = static_cast<std::size_t>(out - shape_.data());
  anchor_count_ = static_cast<std::size_t>(anchor - anchors_.data());
  end_ = base + std::max<Offset>(taken, line_end);
  return line_end < window_size;
}

std::uint64_t LineShape::hash() const {
  std::uint64_t hash = size_;
  std::array<std::uint64_t, 2> words{};
  for (std::size_t at = 0; at < size_; at += sizeof words) {
    std::memcpy(words.data(), &shape_[at], sizeof words);
    hash = (std::rotl(hash, 5) ^ words[0] ^ std::rotl(words[1] * 0xBF58476D1CE4E5B9, 29)) *
           0x9E3779B97F4A7C15;
  }
  return hash;
}

Offset LineShape::to_relative(Offset offset) const {
  const auto next = std::upper_bound(
      anchors_.begin(), anchors_.begin() + static_cast<std::ptrdiff_t>(anchor_count_), offset);
  const auto anchor = static_cast<Offset>(next - anchors_.begin() - 1);
  return anchor << distance_bits | (offset - anchors_[anchor]);
}

}  // namespace graph::llvm
