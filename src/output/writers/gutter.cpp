#include "output/writers/gutter.h"

#include <algorithm>
#include <array>

namespace graph {
namespace {

std::size_t top_of(const Gutter::Arrow& arrow) {
  return std::min(arrow.target, arrow.sources.front());
}
std::size_t bottom_of(const Gutter::Arrow& arrow) {
  return std::max(arrow.target, arrow.sources.back());
}

/// Neighbouring lanes differ in colour, so that the eye can follow one. Red is kept for faults.
std::string_view colour_of_lane(std::size_t lane) {
  constexpr std::array<std::string_view, 4> colours = {"34", "35", "36", "33"};
  return colours[lane % colours.size()];
}

/// `is_met` says that a horizontal stroke comes in from the left.
std::string_view junction(std::size_t row, std::size_t top, std::size_t bottom, bool is_met,
                          const TextPen& pen) {
  if (row == top) return pen.glyph(is_met ? "┬" : "╭", "/");
  if (row == bottom) return pen.glyph(is_met ? "┴" : "╰", "\\");
  return pen.glyph(is_met ? "┼" : "├", "+");
}

}  // namespace

Gutter::Gutter(std::vector<Arrow> arrows) {
  std::stable_sort(arrows.begin(), arrows.end(), [](const Arrow& a, const Arrow& b) {
    return bottom_of(a) - top_of(a) < bottom_of(b) - top_of(b);
  });
  for (Arrow& arrow : arrows) {
    const std::size_t top = top_of(arrow);
    const std::size_t bottom = bottom_of(arrow);
    const auto is_free = [&](const Lane& lane) {
      const auto below = lane.upper_bound(bottom);
      return below == lane.begin() || std::prev(below)->second.bottom < top;
    };
    const auto lane = static_cast<std::size_t>(std::find_if(lanes_.begin(), lanes_.end(), is_free) -
                                               lanes_.begin());
    if (lane == most_lanes) continue;
    if (lane == lanes_.size()) lanes_.emplace_back();
    targets_.insert(arrow.target);
    lanes_[lane].emplace(top, Line{bottom, std::move(arrow)});
  }
}

const Gutter::Lane::value_type* Gutter::line_at(const Lane& lane, std::size_t row) {
  const auto below = lane.upper_bound(row);
  return below != lane.begin() && std::prev(below)->second.bottom >= row ? &*std::prev(below)
                                                                         : nullptr;
}

// A horizontal stroke passes behind the lines that it crosses, so a junction is always a jump.
std::string Gutter::draw(std::size_t row, const TextPen& pen) const {
  if (lanes_.empty()) return "";
  const std::string_view dash = pen.glyph("─", "-");
  std::string out;
  std::string_view stroke;  // the colour of the horizontal stroke, once one has started
  const auto gap = [&] { return stroke.empty() ? " " : pen.paint(dash, stroke); };
  for (std::size_t lane = lanes_.size(); lane-- > 0; out += gap()) {
    const auto* const found = line_at(lanes_[lane], row);
    if (found == nullptr) {
      out += gap();
      continue;
    }
    const auto& [top, line] = *found;
    const std::vector<std::size_t>& sources = line.arrow.sources;
    const bool joins =
        row == line.arrow.target || std::binary_search(sources.begin(), sources.end(), row);
    out += pen.paint(
        joins ? junction(row, top, line.bottom, !stroke.empty(), pen) : pen.glyph("│", "|"),
        colour_of_lane(lane));
    if (joins) stroke = colour_of_lane(lane);
  }
  return out + (has_arrow_to(row) ? pen.paint(">", stroke) : gap()) + ' ';
}

std::string Gutter::draw_between(std::size_t row, const TextPen& pen) const {
  std::string out;
  for (std::size_t lane = lanes_.size(); lane-- > 0; out += ' ') {
    const auto* const line = line_at(lanes_[lane], row);
    out += line != nullptr && line->second.bottom > row
               ? pen.paint(pen.glyph("│", "|"), colour_of_lane(lane))
               : " ";
  }
  return lanes_.empty() ? "" : out + "  ";
}

}  // namespace graph
