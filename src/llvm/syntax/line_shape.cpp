#include "llvm/syntax/line_shape.h"

#include <algorithm>
#include <cstring>
#include <span>

#include "llvm/syntax/skim.h"
#include "support/source.h"

namespace graph::llvm {
namespace {

/// A control character ends the line, so this byte means nothing else in a shape.
constexpr char hole = '\1';

/// LLVM indents the second line of a long instruction by ten spaces, and other lines by two or
/// four.
constexpr std::string_view continuation = "\n        ";

/// Which bytes of a window are of each class, with a bit for each byte.
struct ByteClasses {
  std::uint64_t sigils = 0;
  std::uint64_t names = 0;
  std::uint64_t digits = 0;
  std::uint64_t stops = 0;  // a quote, a tab, or whatever ends the shape
};

template <LineShape::Extent extent>
ByteClasses classify(const char* window) {
  ByteClasses classes;
#pragma GCC unroll 4
  for (unsigned at = 0; at < LineShape::window_size; at += block_size) {
    const ByteBlock c = block_at(window + at);
    auto stops = in_range(c, 0, ' ' - 1) | (c == '"') | (c == ';');
    if (extent == LineShape::Extent::up_to_bracket) stops |= (c == '(') | (c == '{');
    classes.sigils |= std::uint64_t{bits_of((c == '%') | (c == '@'))} << at;
    classes.names |= std::uint64_t{bits_of(are_name_characters(c))} << at;
    classes.digits |= std::uint64_t{bits_of(in_range(c, '0', '9'))} << at;
    classes.stops |= std::uint64_t{bits_of(stops)} << at;
    // Nearly every definition of metadata has its bracket this early.
    if (extent == LineShape::Extent::up_to_bracket && at == block_size && classes.stops != 0) break;
  }
  return classes;
}

/// A name follows a sigil, and a number follows whatever is no part of a word.
std::uint64_t hole_starts(const ByteClasses& bytes, char before) {
  const std::uint64_t after_sigils =
      bytes.sigils << 1U | (before == '%' || before == '@' ? 1U : 0U);
  const std::uint64_t after_names = bytes.names << 1U | (is_name_character(before) ? 1U : 0U);
  return (after_sigils & bytes.names) | (bytes.digits & ~after_names);
}

/// The first bit that is set, or 64.
unsigned first_bit(std::uint64_t bits) { return static_cast<unsigned>(std::countr_zero(bits)); }

}  // namespace

bool LineShape::read(std::string_view text, Offset start, Extent extent) {
  size_ = 0;
  anchor_count_ = 2;
  anchors_[0] = 0;
  anchors_[1] = end_ = start;
  // A window is copied from with a fixed size, so the last lines of a text are not taken.
  while (end_ > 0 && end_ + std::size_t{2} * window_size <= text.size() && size_ < longest &&
         anchor_count_ + window_size / 2 + 1 < most_anchors) {
    if (!read_window(text, extent)) continue;
    if (text[end_] == '"') {
      if (!read_string(text)) return false;
    } else if (text[end_] == '\t' ||
               (text[end_ + 3] == ' ' && text.substr(end_).starts_with(continuation))) {
      shape_[size_++] = text[end_++];
    } else {
      if (extent == Extent::up_to_bracket) shape_[size_++] = text[end_];
      std::memset(&shape_[size_], 0, window_size);
      return true;
    }
  }
  return false;
}

bool LineShape::read_string(std::string_view text) {
  const std::string_view rest = text.substr(end_ + 1);
  const std::size_t size = find_byte(rest, [](auto c, auto) { return (c == '"') | (c < ' '); });
  if (!rest.substr(size).starts_with('"')) return false;
  end_ += static_cast<Offset>(size) + 2;
  shape_[size_++] = '"';
  // An empty string is no hole, because `%""` is no name.
  if (size > 0) {
    shape_[size_++] = hole;
    anchors_[anchor_count_++] = end_ - 1;
  }
  shape_[size_++] = '"';
  return true;
}

[[gnu::always_inline]] inline bool LineShape::read_window(std::string_view text, Extent extent) {
  const char* const window = text.data() + end_;
  const ByteClasses bytes = extent == Extent::up_to_bracket
                                ? classify<Extent::up_to_bracket>(window)
                                : classify<Extent::statement>(window);
  std::uint64_t starts = hole_starts(bytes, window[-1]) & (bytes.stops - 1) & ~bytes.stops;
  // A label is a hole even if it is no number.
  const unsigned first_word = first_bit(~bytes.names);
  if (window[first_word] == ':' && end_ == anchors_[1]) starts |= bytes.names & 1U;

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
  const unsigned stop = first_bit(bytes.stops);
  if (taken < stop) take(stop);
  size_ = static_cast<std::size_t>(out - shape_.data());
  anchor_count_ = static_cast<std::size_t>(anchor - anchors_.data());
  end_ = base + std::max<Offset>(taken, stop);
  return stop < window_size;
}

std::uint64_t LineShape::hash() const {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at <= size_; at += window_size) {
    // The products do not depend on each other, so the processor works them out side by side.
#pragma GCC unroll 8
    for (unsigned offset = 0; offset < window_size; offset += sizeof hash) {
      std::uint64_t word = 0;
      std::memcpy(&word, &shape_[at + offset], sizeof word);
      hash += std::rotl(word * 0xBF58476D1CE4E5B9, static_cast<int>(offset));
    }
    hash = (hash ^ hash >> 32U) * 0x9E3779B97F4A7C15;
  }
  return hash;
}

Offset LineShape::to_relative(Offset offset) const {
  const std::span<const Offset> anchors = std::span(anchors_).first(anchor_count_);
  const auto anchor = static_cast<Offset>(std::upper_bound(anchors.begin(), anchors.end(), offset) -
                                          anchors.begin() - 1);
  return anchor << distance_bits | (offset - anchors_[anchor]);
}

}  // namespace graph::llvm
