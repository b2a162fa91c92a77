#include "cli/pictures/picture_set.h"

#include "support/text.h"

namespace graph {
namespace {

/// A batch is large enough that keeping the order costs little, and small enough for the cache.
constexpr std::size_t batch_bytes = 65536;

/// Returns the index of each batch's first picture, followed by the number of pictures.
std::vector<std::size_t> split_into_batches(const PictureSet& set) {
  constexpr std::size_t usual_bytes = 2048;
  std::vector<std::size_t> starts;
  for (std::size_t index = 0, filled = batch_bytes; index < set.count; ++index) {
    if (filled >= batch_bytes) {
      starts.push_back(index);
      filled = 0;
    }
    filled += set.source_bytes ? set.source_bytes(index) : usual_bytes;
  }
  starts.push_back(set.count);
  return starts;
}

}  // namespace

void draw_in_order(const PictureSet& set, unsigned threads,
                   const std::function<void(std::string_view)>& write) {
  const std::vector<std::size_t> starts = split_into_batches(set);
  const auto draw_batch = [&](std::size_t batch, std::string& out) {
    out.reserve(3 * batch_bytes);
    for (std::size_t index = starts[batch]; index < starts[batch + 1]; ++index)
      set.draw(index, out);
  };
  parallel_in_order(starts.size() - 1, threads, draw_batch, write);
}

std::string draw_placeholder(const Format& format, const std::string& why_none) {
  std::string out;
  Picture picture;
  picture.notes = {"There is nothing to draw: " + printable(why_none) + "."};
  if (format.holds == Format::one_page)
    write_html_notice(picture.notes[0], out);
  else if (format.holds != Format::many_graphs)
    format.write(picture, out);
  return out;
}

}  // namespace graph
