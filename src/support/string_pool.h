#pragma once

#include <list>
#include <string>
#include <string_view>

namespace graph {

/// Keeps the few strings that are not slices of the input. Views stay valid when the pool moves.
class StringPool {
 public:
  StringPool() = default;
  StringPool(StringPool&&) = default;
  StringPool& operator=(StringPool&&) = default;

  std::string_view keep(std::string text) { return strings_.emplace_back(std::move(text)); }
  void take(StringPool& other) { strings_.splice(strings_.end(), other.strings_); }

 private:
  std::list<std::string> strings_;
};

}  // namespace graph
