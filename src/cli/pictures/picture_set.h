#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "cli/pictures/formats.h"
#include "support/parallel.h"

namespace graph {

/// The pictures of one input, which are not drawn until their destination is known.
struct PictureSet {
  /// Appends the picture with that index. It is called from several threads at once.
  using Draw = std::function<void(std::size_t, std::string& out)>;

  std::size_t position;  // the input's place on the command line
  OrderedSlot slot;
  std::size_t count;
  Draw draw;

  /// Says why there is rightly no picture. It is empty if there are pictures, or if faults in the
  /// input are the reason.
  std::string why_none = {};

  /// The size of each picture's source text, if that is known.
  std::function<std::size_t(std::size_t)> source_bytes = {};
};

/// Draws the pictures in parallel, and hands them to `write` in order.
void draw_in_order(const PictureSet&, unsigned threads,
                   const std::function<void(std::string_view)>& write);

/// Returns what to write when there is no picture. A file that can hold many graphs is valid with
/// none, but a viewer would reject an empty image, so an image shows the reason.
[[nodiscard]] std::string draw_placeholder(const Format&, const std::string& why_none);

}  // namespace graph
