#include "cli/show_options.h"

#include <fmt/core.h>

#include <algorithm>

namespace graph {

void ShowOptions::declare(OptionParser& parser, WordList choices, const std::string& help) {
  parser.add_list({"--show", "LIST", help}, lists);
  parser.add_check([this, choices]() -> std::string {
    const std::vector<std::string_view> words = split_words(choices);
    for (const std::string& list : lists)
      for (const std::string_view word : split_at_commas(list))
        if (!contains(choices, word))
          return fmt::format("--show takes {}, not {}",
                             alternatives(std::vector<std::string>(words.begin(), words.end())),
                             quote(word));
    return "";
  });
}

bool ShowOptions::has(std::string_view word) const {
  return std::any_of(lists.begin(), lists.end(), [&](const std::string& list) {
    const std::vector<std::string_view> words = split_at_commas(list);
    return std::find(words.begin(), words.end(), word) != words.end();
  });
}

}  // namespace graph
