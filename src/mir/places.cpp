#include "mir/places.h"

#include "support/text.h"

namespace graph::mir {
namespace {

/// Takes `:12` off the end of a text, and returns the number. It is empty if the text does not end
/// so.
std::optional<std::uint32_t> take_last_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || !is_number(text.substr(colon + 1))) return std::nullopt;
  const std::uint32_t number = leading_number(text.substr(colon + 1));
  text = text.substr(0, colon);
  return number;
}

/// The column is left out where it is 0.
SourcePlace parse_place(std::string_view text) {
  const std::optional<std::uint32_t> last = take_last_number(text);
  const std::optional<std::uint32_t> line = take_last_number(text);
  return line ? SourcePlace{text, *line, last.value_or(0)} : SourcePlace{text, last.value_or(0)};
}

}  // namespace

PlaceId add_place(std::string_view rest_of_line, Module& module) {
  constexpr std::string_view inlined_at = " @[ ";
  const std::size_t comment = rest_of_line.find("; ");
  if (comment == std::string_view::npos) return no_id<PlaceId>;
  std::string_view chain = rest_of_line.substr(comment + 2);
  chain = chain.substr(0, std::min(chain.find(" ]"), chain.find(" line no:")));
  if (chain.ends_with(" {")) chain.remove_suffix(2);

  // The outermost place comes last in the text, and must come first in the module.
  PlaceId caller = no_id<PlaceId>;
  for (bool is_last = false; !is_last;) {
    const std::size_t start = chain.rfind(inlined_at);
    is_last = start == std::string_view::npos;
    SourcePlace place = parse_place(is_last ? chain : chain.substr(start + inlined_at.size()));
    place.inlined_at = caller;
    if (place.line != 0) caller = module.places->add(place);
    chain = chain.substr(0, start);
  }
  return caller;
}

}  // namespace graph::mir
