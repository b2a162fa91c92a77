// Most changes of a byte end in a syntax error. Moving whole lines, list items and words about
// gives texts that still parse, and so reach the passes with graphs that no compiler would make.
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

namespace {

/// Each part but the first starts with its separator.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find_first_of(separators, 1)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::string rearranged(std::string_view text, std::minstd_rand& random) {
  constexpr std::array separators = {"\n", ",}]\n", " \n,;:()[]{}<>\""};
  std::vector<std::string_view> parts = split(text, separators[random() % separators.size()]);
  const auto any_part = [&] { return parts.begin() + static_cast<long>(random() % parts.size()); };
  const auto here = any_part();
  const auto there = any_part();
  switch (random() % 4) {
    case 0:
      parts.erase(here);
      break;
    case 1:
      parts.insert(here, *there);
      break;
    case 2:
      *here = *there;
      break;
    default:
      std::swap(*here, *there);
  }
  std::string joined;
  for (const std::string_view part : parts) joined += part;
  return joined;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  if (size == 0 || random() % 2 == 0) return LLVMFuzzerMutate(bytes, size, room);
  char* const text = reinterpret_cast<char*>(bytes);
  return rearranged({text, size}, random).copy(text, room);
}
