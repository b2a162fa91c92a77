#include "output/writers/file_names.h"

#include <fmt/core.h>

#include <unordered_map>

#include "support/text.h"

namespace graph {
namespace {

/// Leaves room for a hash and an extension even on eCryptfs, which allows 143 bytes.
constexpr std::size_t longest_stem = 110;

std::string made_safe(const std::string& name) {
  std::string safe = name.empty() ? "_" : name.substr(0, longest_stem);
  for (char& c : safe)
    if (!is_letter(c) && !is_digit(c) && c != '.' && c != '-') c = '_';
  if (safe[0] == '.' || safe[0] == '-') safe[0] = '_';  // hidden, or taken for an option
  return safe;
}

}  // namespace

std::vector<std::string> file_stems(const std::vector<std::string>& names) {
  std::vector<std::string> stems(names.size());
  std::unordered_map<std::string, unsigned> claims;

  // Lower case goes first, so that @main has main.dot even if @Main comes before it.
  for (const bool lower_only : {true, false}) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      std::string lower = lower_case(names[i]);
      if ((lower == names[i]) != lower_only || made_safe(names[i]) != names[i]) continue;
      if (claims.emplace(std::move(lower), 1).second) stems[i] = names[i];
    }
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!stems[i].empty()) continue;
    stems[i] = fmt::format("{}-{:08x}", made_safe(names[i]), stable_hash(names[i]));
    while (const unsigned earlier = claims[lower_case(stems[i])]++)
      stems[i] += fmt::format("-{}", earlier + 1);
  }
  return stems;
}

}  // namespace graph
