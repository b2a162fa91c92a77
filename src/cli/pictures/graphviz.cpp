#include "cli/pictures/graphviz.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "output/writers/dot.h"
#include "output/writers/dot_placement.h"
#include "output/writers/signatures.h"
#include "support/failure.h"
#include "support/process.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr double pixels_per_inch = 96;

/// Cairo, which Graphviz draws with, and most viewers stop at 32,767 pixels. The titles need room.
constexpr double longest_png_side = 30'000 / pixels_per_inch;

/// Each pixel takes four bytes in Graphviz and again in the viewer, and takes time to compress.
constexpr double largest_png_area = 64e6 / (pixels_per_inch * pixels_per_inch);

/// The PDF standard advises pages of at most 200 inches, and Graphviz adds a margin.
constexpr double longest_pdf_side = 198;

/// Below this, the code's letters are under eight pixels high, and its digits run together.
constexpr double least_readable_scale = 0.6;

/// dot gives an edge a virtual node in each layer that it crosses, and its time grows much faster
/// than their number: 50 blocks that may each `goto fail` take it a second, and 100 take minutes.
bool is_quick_for_dot(const DotPlacement& placement) {
  return placement.nodes.size() <= 80 && placement.total_span <= 1000;
}

double scale_for_png(const DotPlacement& placement) {
  return std::min({1.0, longest_png_side / std::max(placement.width, placement.height),
                   std::sqrt(largest_png_area / (placement.width * placement.height))});
}

std::string run_dot(std::string_view format, std::vector<std::string> options,
                    std::string_view dot) {
  options.insert(options.begin(), {"dot", fmt::format("-T{}", format)});
  std::optional<std::string> image = run_filter(std::move(options), dot);
  if (!image)
    throw Failure(
        fmt::format("-T {} needs Graphviz's 'dot', which is not on PATH; install Graphviz (on "
                    "Debian: apt install graphviz), or choose -T svg",
                    format));
  return std::move(*image);
}

/// Graphviz shrinks a drawing that is longer than this, in inches, and leaves any other alone.
std::string size_option(double longest_side) { return fmt::format("-Gsize={:.2f}", longest_side); }

std::string draw_in_dots_layout(const Picture& picture, std::string_view format,
                                double longest_side) {
  std::string dot;
  write_dot(picture, dot);
  return run_dot(format, {size_option(longest_side)}, dot);
}

std::string draw_in_own_layout(const Picture& picture, const DotPlacement& placement,
                               std::string_view format, double longest_side) {
  std::string dot;
  write_placed_dot(picture, placement, dot);
  return run_dot(format, {"-Kneato", "-n2", size_option(longest_side)}, dot);
}

std::string draw_scaled_png(const Picture& picture, const DotPlacement& placement) {
  const double scale = scale_for_png(placement);
  return draw_in_own_layout(
      picture, placement, "png",
      scale < 1 ? scale * std::max(placement.width, placement.height) : longest_png_side);
}

/// A PNG has its width and its height at fixed offsets, in four bytes each.
bool reaches_longest_side(std::string_view png) {
  const auto number_at = [&](std::size_t offset) {
    double number = 0;
    for (const char byte : png.substr(std::min(offset, png.size()), 4))
      number = 256 * number + static_cast<unsigned char>(byte);
    return number;
  };
  return std::max(number_at(16), number_at(20)) + 1 >= longest_png_side * pixels_per_inch;
}

/// A PDF loses nothing by being shrunk.
std::string draw_pdf(const Picture& picture) {
  const DotPlacement placement(picture);
  return is_quick_for_dot(placement)
             ? draw_in_dots_layout(picture, "pdf", longest_pdf_side)
             : draw_in_own_layout(picture, placement, "pdf", longest_pdf_side);
}

/// A picture is drawn for the sake of its faults and changes, if it has any.
bool is_dispensable(const Picture::Line& line) {
  return line.kind != Picture::Line::Kind::fault && line.all_marks().among(change_marks).empty();
}

/// The result points into `picture`.
Picture without_code(const Picture& picture) {
  Picture outline;
  outline.kind = picture.kind;
  outline.bare = picture.bare;
  outline.shows_changes = picture.shows_changes;
  outline.list_entry = picture.list_entry;
  outline.titles = picture.titles;
  outline.notes = picture.notes;
  outline.notes.push_back(fmt::format("the {}code is left out, since it would be too small to read",
                                      picture.shows_changes ? "unchanged " : ""));
  outline.faults = picture.faults;
  outline.nodes = picture.nodes;
  outline.edges = picture.edges;
  for (Picture::Node& node : outline.nodes) {
    const LineId first = outline.lines.next_id();
    for (const Picture::Line& line : picture.lines[node.lines])
      if (!is_dispensable(line))
        outline.lines.add({line.kind, line.text, no_id<DetailId>, line.marks});
    node.lines = {first, outline.lines.next_id()};
  }
  return outline;
}

std::string shrinking(double scale) {
  return fmt::format("is shrunk to {}%", std::max(1.0, std::floor(100 * scale)));
}

}  // namespace

std::string Graphviz::draw_png(const Picture& picture) {
  const DotPlacement placement(picture);
  const double scale = scale_for_png(placement);
  if (scale >= 1 && is_quick_for_dot(placement)) {
    // dot puts all the targets of a switch side by side, so its picture may yet be too wide.
    std::string image = draw_in_dots_layout(picture, "png", longest_png_side);
    if (!reaches_longest_side(image)) return image;
  }
  if (scale >= least_readable_scale ||
      std::none_of(picture.lines.begin(), picture.lines.end(), is_dispensable)) {
    if (scale < 1) note(picture, shrinking(scale));
    return draw_scaled_png(picture, placement);
  }
  const Picture outline = without_code(picture);
  const DotPlacement outline_placement(outline);
  const double outline_scale = scale_for_png(outline_placement);
  note(picture, (picture.shows_changes ? "shows no unchanged code" : "shows no code") +
                    (outline_scale < 1 ? " and " + shrinking(outline_scale) : ""));
  return draw_scaled_png(outline, outline_placement);
}

void Graphviz::write(const Picture& picture, std::string_view format, std::string& out) {
  const bool is_png = format == "png";
  std::string image = is_png ? draw_png(picture) : draw_pdf(picture);
  (is_png ? sign_png : sign_pdf)(image);
  out += image;
}

void Graphviz::note(const Picture& picture, std::string_view loss) {
  const std::string name = picture.titles.empty() ? "a graph" : quote(picture.titles[0]);
  const std::lock_guard lock(mutex_);
  notes_.push_back(fmt::format(
      "{} is too large for a PNG, so its picture {}; -T svg draws it in full", name, loss));
}

std::vector<std::string> Graphviz::notes() const {
  std::vector<std::string> sorted = notes_;
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

}  // namespace graph
