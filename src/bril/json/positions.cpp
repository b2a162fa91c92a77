#include "bril/json/positions.h"

#include <algorithm>

#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {

void add_positions(Program& program, std::string_view text) {
  const Lines lines(text);
  Offset counted_to = 0;  // counting on from the last place keeps one long line linear
  std::uint32_t line = 1;
  std::size_t column = 1;
  const auto add = [&](Span span, Extras& extras) {
    const Position position = lines.position(span.begin);
    const Offset line_start = span.begin - (position.column - 1);
    if (std::exchange(line, position.line) != position.line) {
      counted_to = line_start;
      column = 1;
    }
    const std::size_t between =
        width_of(slice(text, {std::min(counted_to, span.begin), std::max(counted_to, span.begin)}));
    column =
        span.begin < std::exchange(counted_to, span.begin) ? column - between : column + between;
    JsonValue& place = extras.emplace_back(JsonValue{ValueKind::object});
    place.key = "pos";
    const auto add_number = [&](std::string_view key, std::size_t value) {
      place.children.push_back({ValueKind::integer, program.strings.keep(std::to_string(value))});
      place.children.back().key = key;
    };
    add_number("row", position.line);
    add_number("col", column);
  };
  for (Function& function : program.functions) {
    add(function.name.span, function.extras);
    for (Item& item : function.items) add(item.span, item.extras);
  }
}

std::optional<Position> find_position(const Extras& extras) {
  const auto number = [](const JsonValue* value) {
    return static_cast<std::uint32_t>(integer_value(value->text).value_or(0));
  };
  for (const JsonValue& extra : extras)
    if (extra.key == "pos" && extra.find("row") != nullptr && extra.find("col") != nullptr)
      return Position{number(extra.find("row")), number(extra.find("col"))};
  return std::nullopt;
}

}  // namespace graph::bril
