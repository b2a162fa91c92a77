#include "gimple/dump_name.h"

#include "support/text.h"

namespace graph::gimple {

std::optional<DumpName> parse_dump_name(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos || dot < 5 || path[dot - 5] != '.' ||
      !is_number(path.substr(dot - 4, 3)) || path.find('/', dot) != std::string_view::npos)
    return std::nullopt;
  const std::string kind = lower_case(path.substr(dot - 1, 1));
  if (!contains("t i r l", kind)) return std::nullopt;
  return DumpName{std::string(path.substr(0, dot - 5)), leading_number(path.substr(dot - 4)),
                  static_cast<DumpName::Kind>(kind[0]), std::string(path.substr(dot + 1))};
}

}  // namespace graph::gimple
