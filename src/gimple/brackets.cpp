#include "gimple/brackets.h"

#include <cstdlib>
#include <string>

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {

SourcePlace place_before(std::string_view dump, Offset statement) {
  std::string_view rest = dump.substr(0, statement);
  rest.remove_prefix(rest.find_last_of("\r\n") + 1);
  rest.remove_prefix(std::min(rest.find('['), rest.size()));
  while (const std::size_t size = rest.starts_with('[') ? size_of_prefix(rest) : 0) {
    const std::string_view inside = rest.substr(1, size - 1);
    const std::size_t column = inside.rfind(':');
    const std::size_t line = inside.substr(0, column).rfind(':');
    if (line != std::string_view::npos)
      return {inside.substr(0, line), leading_number(inside.substr(line + 1)),
              leading_number(inside.substr(column + 1))};
    rest.remove_prefix(size);
  }
  return {};
}

float share_in(std::string_view text) {
  text.remove_prefix(std::min(text.find('['), text.size()));
  if (text.starts_with("[never")) return 0;
  if (text.starts_with("[always")) return 1;
  if (text.size() < 2 || !is_digit(text[1])) return unknown_share;
  const std::string number(text.substr(1, text.find_first_not_of("0123456789.", 1)));
  char* end = nullptr;
  const float percent = std::strtof(number.c_str(), &end);
  return *end == '%' && percent <= 100 ? percent / 100 : unknown_share;
}

}  // namespace graph::gimple
