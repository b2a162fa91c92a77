#include "output/text/constant_text.h"

#include <bit>
#include <cmath>

#include "output/text/json.h"
#include "support/text.h"

namespace graph {

std::string spell_constant(const Constant& constant) {
  const auto real = std::bit_cast<double>(constant.bits);
  switch (constant.type.kind) {
    case NumberType::Kind::boolean:
      return constant.bits != 0 ? "true" : "false";
    case NumberType::Kind::signed_:
      return std::to_string(constant.with_sign());
    case NumberType::Kind::character:
      return "'" + to_utf8(static_cast<char32_t>(constant.bits)) + "'";
    case NumberType::Kind::floating:
      return constant.type.width == 32 ? shortest_real(static_cast<float>(real))
                                       : shortest_real(real);
    case NumberType::Kind::pointer:
      return "null";
    default:
      return std::to_string(constant.bits);
  }
}

std::string constant_as_json(const Constant& constant) {
  const NumberType::Kind kind = constant.type.kind;
  if (kind == NumberType::Kind::character)
    return json_string(to_utf8(static_cast<char32_t>(constant.bits)));
  const bool is_infinite =
      kind == NumberType::Kind::floating && std::isinf(std::bit_cast<double>(constant.bits));
  return is_infinite ? json_string(spell_constant(constant)) : spell_constant(constant);
}

}  // namespace graph
