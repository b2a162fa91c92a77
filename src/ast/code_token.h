#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ast/name.h"

namespace graph {

/// A token of an instruction, as highlighting and comparison see it.
struct CodeToken {
  enum class Kind : std::uint8_t {
    plain,
    opcode,
    type,
    literal,
    aside,  // the number of something kept elsewhere, as metadata is; it changes for no reason
    value,
    label,
    global,
  };

  Span span;
  Kind kind = Kind::plain;

  /// What it names, or may name. For a literal, this is the usual spelling of its value, where
  /// there are several.
  Name name = {};
};

[[nodiscard]] constexpr std::string_view name_of(CodeToken::Kind kind) {
  constexpr std::array names = {"plain", "opcode", "type",  "literal",
                                "aside", "value",  "label", "global"};
  return names[static_cast<std::size_t>(kind)];
}

}  // namespace graph
