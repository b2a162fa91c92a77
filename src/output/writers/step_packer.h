#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "output/writers/lz77.h"
#include "support/string_pool.h"

namespace graph {

/// Packs the JSON of a timeline's steps, so that each step holds little more than what it changed.
/// "The steps of a timeline" in docs/page.md gives the format, and page/step-unpacker.js reads it.
///
/// A pass that adds one instruction renumbers all later values and moves all lower blocks, so two
/// steps share hardly any text. But they do share the texts between their numbers, and most of the
/// differences between one number and the next of its kind.
class StepPacker {
 public:
  /// The steps must come in order. `json` must be on one line, with no tab.
  void pack(std::string_view json, std::string& out);

  /// The numbers of one kind, each of which is stored as its difference from the one before it.
  /// A number of the series `none` is stored as it is.
  enum class Series : std::uint8_t { none, name, value, label, block, key, x, y, left, top, count };

 private:
  /// A text that stands before a number, or at the end of a step.
  struct Fragment {
    std::uint32_t id;
    Series series;  // of the number after it
  };

  static constexpr auto series_count = static_cast<std::size_t>(Series::count);

  [[nodiscard]] Fragment fragment_for(std::string_view text, Series previous);
  [[nodiscard]] Fragment add_fragment(std::string_view text, Series);

  StringPool strings_;
  std::unordered_map<std::string_view, Fragment> fragments_;
  std::array<std::optional<Fragment>, series_count> commas_;  // by the series before the comma
  std::uint32_t fragment_count_ = 0;
  std::string new_fragments_;  // those that the current step is the first to use
  std::vector<std::uint32_t> symbols_;
  Lz77Encoder encoder_;
};

}  // namespace graph
