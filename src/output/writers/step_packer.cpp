#include "output/writers/step_packer.h"

#include <algorithm>
#include <utility>

#include "support/byte_search.h"
#include "support/text.h"

namespace graph {
namespace {

using Series = StepPacker::Series;

/// This only guides the packing. A number that is put in the wrong series takes more room, but is
/// still read back as it was.
Series series_after(std::string_view text) {
  using enum StepPacker::Series;
  static constexpr auto endings = std::to_array<std::pair<std::string_view, Series>>({
      {"%", name},
      {"_", name},
      {"bb.", name},
      {"bb ", name},
      {R"("name":")", name},
      {R"("head":[")", name},
      {R"("value",)", value},
      {R"("defines":)", value},
      {R"("label",)", label},
      {R"("idom":)", block},
      {R"("from":)", block},
      {R"("to":)", block},
      {R"("key":)", key},
      {R"("points":[)", x},
      {"],[", x},
      {R"("box":[)", left},
  });
  for (const auto& [ending, series] : endings)
    if (text.ends_with(ending)) return series;
  return none;
}

/// In a list of points, x and y take turns. A box has its left, its top and then its size.
Series series_after_comma(Series previous) {
  using enum StepPacker::Series;
  if (previous == x) return y;
  if (previous == y) return x;
  return previous == left ? top : none;
}

/// Digits within a word, as in `i32` or a mangled name, do not change from step to step.
constexpr auto starts_number = [](auto c, auto before) {
  const auto in_lower_case = static_cast<decltype(before)>(before | ' ');
  return in_range(c, '0', '9') &
         ((in_range(before, '0', '9') | in_range(in_lower_case, 'a', 'z')) == 0);
};

/// Takes the number at the start of a text. It leaves the digits that follow a leading zero or that
/// would overflow, which then count as text.
std::int32_t take_number(std::string_view& text) {
  constexpr std::size_t most_digits = 9;
  const std::size_t limit = std::min(text.starts_with('0') ? 1 : most_digits, text.size());
  std::int32_t number = 0;
  std::size_t size = 0;
  for (; size < limit && is_digit(text[size]); ++size) number = 10 * number + (text[size] - '0');
  text.remove_prefix(size);
  return number;
}

/// Maps 0, -1, 1, -2, ... to 0, 1, 2, 3, ...
std::uint32_t zigzag(std::int32_t number) {
  return static_cast<std::uint32_t>(number < 0 ? -2 * number - 1 : 2 * number);
}

}  // namespace

StepPacker::Fragment StepPacker::add_fragment(std::string_view text, Series series) {
  new_fragments_ += '\t';
  new_fragments_ += static_cast<char>('0' + static_cast<int>(series));
  new_fragments_ += text;
  return {fragment_count_++, series};
}

StepPacker::Fragment StepPacker::fragment_for(std::string_view text, Series previous) {
  if (text == ",") {
    std::optional<Fragment>& comma = commas_[static_cast<std::size_t>(previous)];
    if (!comma) comma = add_fragment(text, series_after_comma(previous));
    return *comma;
  }
  if (const auto known = fragments_.find(text); known != fragments_.end()) return known->second;
  const Fragment fragment = add_fragment(text, series_after(text));
  fragments_.emplace(strings_.keep(std::string(text)), fragment);
  return fragment;
}

void StepPacker::pack(std::string_view json, std::string& out) {
  symbols_.clear();
  new_fragments_.clear();
  std::array<std::int32_t, series_count> latest = {};
  for (Series series = Series::none;;) {
    const std::size_t size = find_byte(json, starts_number);
    const Fragment fragment = fragment_for(json.substr(0, size), series);
    symbols_.push_back(fragment.id);
    json.remove_prefix(size);
    if (json.empty()) break;
    series = fragment.series;
    const std::int32_t number = take_number(json);
    std::int32_t& before = latest[static_cast<std::size_t>(series)];
    symbols_.push_back(zigzag(number - before));
    if (series != Series::none) before = number;
  }
  encoder_.encode(symbols_, out);
  out += new_fragments_;
}

}  // namespace graph
