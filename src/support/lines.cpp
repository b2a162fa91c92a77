#include "support/lines.h"

#include <algorithm>

#include "support/byte_search.h"

namespace graph {

TextLine take_line(std::string_view& text) {
  const std::size_t size = find_line_end(text);
  const TextLine line{text.substr(0, size),
                      text.substr(size, text.substr(size, 2) == "\r\n" ? 2 : 1)};
  text.remove_prefix(size + line.end.size());
  return line;
}

Lines::Lines(std::string_view text, std::uint32_t first_line, std::span<const Cut> cuts)
    : text_(text), first_line_(first_line), cuts_(cuts), starts_{0} {
  for (std::string_view rest = text; !take_line(rest).end.empty();)
    starts_.push_back(static_cast<Offset>(text.size() - rest.size()));
}

std::size_t Lines::index_of_line(Offset offset) const {
  const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
  return static_cast<std::size_t>(next - starts_.begin()) - 1;
}

Position Lines::position(Offset offset) const {
  const std::size_t index = index_of_line(offset);
  const auto line = static_cast<std::uint32_t>(first_line_ + index);
  const Offset kept = offset - starts_[index];
  const auto next = std::partition_point(cuts_.begin(), cuts_.end(), [&](const Cut& cut) {
    return cut.line != line ? cut.line < line : cut.kept <= kept;
  });
  const bool is_cut = next != cuts_.begin() && next[-1].line == line;
  return {line, kept + (is_cut ? next[-1].removed : 0) + 1};
}

Span Lines::line_at(Offset offset) const {
  const std::size_t index = index_of_line(offset);
  const Offset end =
      index + 1 < starts_.size() ? starts_[index + 1] : static_cast<Offset>(text_.size());
  const std::size_t size = slice(text_, {starts_[index], end}).find_last_not_of("\r\n") + 1;
  return {starts_[index], starts_[index] + static_cast<Offset>(size)};
}

}  // namespace graph
