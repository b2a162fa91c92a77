#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

namespace graph {

/// Appends many short texts to a string. The string's own `append` is a call into the library each
/// time, which would be the largest cost of writing DOT. Nothing else may touch the string until
/// the appender is destroyed.
class Appender {
 public:
  explicit Appender(std::string& out) : out_(out), at_(out.data() + out.size()), end_(at_) {}
  Appender(const Appender&) = delete;
  Appender& operator=(const Appender&) = delete;
  ~Appender() { out_.erase(used()); }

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

  [[gnu::always_inline]] void make_room(std::size_t size) {
    if (static_cast<std::size_t>(end_ - at_) < size) grow(size);
  }

  [[gnu::noinline]] void grow(std::size_t size) {
    constexpr std::size_t step =
        1024;  // The new room is zeroed, which is wasted if it is not used.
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
