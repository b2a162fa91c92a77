#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace graph {

/// Finds which of many numbered prefixes a text starts with, without trying each of them.
class PrefixIndex {
 public:
  void add(std::string prefix, std::size_t number) {
    numbers_[std::move(prefix)].push_back(number);
  }

  /// Appends the numbers of the text's prefixes.
  void find(std::string_view text, std::vector<std::size_t>& found) const {
    // A key that is a prefix of the text is also a prefix of each key that sorts between the two.
    // So after looking at one key, the search needs only the part of the text that they share.
    for (auto entry = numbers_.upper_bound(text); entry != numbers_.begin();) {
      const auto& [key, numbers] = *--entry;
      const auto common = std::mismatch(key.begin(), key.end(), text.begin(), text.end()).first;
      text = text.substr(0, static_cast<std::size_t>(common - key.begin()));
      if (common == key.end())
        found.insert(found.end(), numbers.begin(), numbers.end());
      else
        entry = numbers_.upper_bound(text);
    }
  }

 private:
  std::map<std::string, std::vector<std::size_t>, std::less<>> numbers_;
};

}  // namespace graph
