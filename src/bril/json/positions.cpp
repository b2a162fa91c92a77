#include "bril/json/positions.h"

#include <algorithm>

#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {

void add_positions(Program& program, const Lines& lines) {
  // Bril counts columns in characters. Counting on from the last place keeps one long line linear.
  Offset counted_to = 0;
  std::uint32_t line = 0;
  std::size_t spare_bytes = 0;  // that the line's characters have up to there, beyond one each
  const auto add = [&](Span span, Extras& extras) {
    const Position position = lines.position(span.begin);
    if (std::exchange(line, position.line) != position.line) {
      counted_to = lines.line_at(span.begin).begin;
      spare_bytes = 0;
    }
    const std::string_view between =
        slice(lines.text(), {std::min(counted_to, span.begin), std::max(counted_to, span.begin)});
    const std::size_t spare = between.size() - width_of(between);
    const bool goes_back = span.begin < std::exchange(counted_to, span.begin);
    spare_bytes = goes_back ? spare_bytes - spare : spare_bytes + spare;
    JsonValue& place = extras.emplace_back(JsonValue{ValueKind::object});
    place.key = "pos";
    const auto add_number = [&](std::string_view key, std::size_t value) {
      place.children.push_back({ValueKind::integer, program.strings.keep(std::to_string(value))});
      place.children.back().key = key;
    };
    add_number("row", position.line);
    add_number("col", position.column - spare_bytes);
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
