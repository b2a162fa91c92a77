#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "support/span.h"

namespace graph {

/// What a function, block or value is called, without sigil, quotes or escapes: a text, a number
/// (LLVM's `%1`, which is not `%"1"`) or nothing. Equal names mean the same thing.
class Name {
 public:
  static constexpr std::uint32_t max_number = UINT32_MAX - 1;

  constexpr Name() = default;
  explicit Name(std::string_view text)
      : text_(text.data()), value_(static_cast<std::uint32_t>(text.size())) {}
  explicit Name(std::uint32_t number) : value_(number) {}

  [[nodiscard]] bool is_text() const { return text_ != nullptr; }
  [[nodiscard]] bool is_number() const { return !is_text() && value_ <= max_number; }
  [[nodiscard]] bool empty() const { return !is_text() && value_ > max_number; }

  [[nodiscard]] std::string_view text() const { return {text_, is_text() ? value_ : 0}; }
  [[nodiscard]] std::uint32_t number() const { return value_; }
  [[nodiscard]] std::string str() const {
    return is_number() ? std::to_string(value_) : std::string(text());
  }

  friend bool operator==(Name a, Name b) {
    return a.value_ == b.value_ && a.is_text() == b.is_text() && a.text() == b.text();
  }

  [[nodiscard]] std::size_t hash() const {
    return is_text() ? std::hash<std::string_view>{}(text()) : value_;
  }

 private:
  const char* text_ = nullptr;
  std::uint32_t value_ = max_number + 1;  // the number, or the text's size
};

/// A name where it stands. The span is empty where the name is implied.
struct Mention {
  Name name;
  Span span;
};

}  // namespace graph

template <>
struct std::hash<graph::Name> {
  std::size_t operator()(graph::Name name) const { return name.hash(); }
};
