#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

namespace graph {

/// Appends many short texts to a string. The string's own `append` is a call into the library each
/// time, which for DOT costs more than all else. The string is not to be touched while its pen
/// lives.
class Pen {
 public:
  explicit Pen(std::string& out) : out_(out), at_(out.data() + out.size()), end_(at_) {}
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;
  ~Pen() { out_.erase(used()); }

  [[gnu::always_inline]] void put(std::string_view text) {
    make_room(text.size());
    at_ = std::copy(text.begin(), text.end(), at_);
  }

  void put(std::uint32_t number) {
    constexpr std::size_t most_digits = 10;
    make_room(most_digits);
    at_ = std::to_chars(at_, at_ + most_digits, number).ptr;
  }

 private:
  [[nodiscard]] std::size_t used() const { return static_cast<std::size_t>(at_ - out_.data()); }

  void make_room(std::size_t size) {
    if (static_cast<std::size_t>(end_ - at_) < size) grow(size);
  }

  [[gnu::noinline]] void grow(std::size_t size) {
    constexpr std::size_t step = 2048;  // the new room is zeroed, so it should soon be used
    const std::size_t kept = used();
    out_.resize(kept + size + step);
    at_ = out_.data() + kept;
    end_ = out_.data() + out_.size();
  }

  std::string& out_;
  char* at_;
  char* end_;
};

}  // namespace graph
