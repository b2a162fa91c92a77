#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gimple/dump.h"

namespace graph::gimple {

/// What a statement does with something that it mentions.
enum class Use : std::uint8_t {
  read,
  read_through,   // it reads a pointer, and then what that points to
  write_through,  // it reads a pointer, and writes where that points
  call_through,   // it reads a pointer, and calls it
  write,          // the whole variable or a part
  address,
  clobber,             // it ends or starts the variable's lifetime
  constant,            // a number or a string
  address_expression,  // a PHI's argument such as `&a[1]`, after the name in it
  predecessor,         // the number of a block, after a PHI's argument
};

[[nodiscard]] constexpr bool reads(Use use) { return use <= Use::call_through; }
[[nodiscard]] constexpr bool is_of_name(Use use) { return use < Use::constant; }

/// A constant in a statement, or a name that may be a variable's.
struct Mentioned {
  std::string_view name;  // a part of the statement's text
  Use use;
  bool may_be_function = false;  // whose address is printed as its bare name
  bool is_ssa_name = false;      // as its "(D)" or "(ab)" shows
  bool is_default = false;       // "(D)" says that it is what the variable held at the start
};

/// Leaves out direct callees, types, fields, labels and the words of GIMPLE's own operators.
[[nodiscard]] std::vector<Mentioned> find_mentions(const Body&, const Statement&);

/// What a statement assigns, where that is a whole variable or an SSA name; else it is empty.
[[nodiscard]] std::string_view result_of(const Statement&);

}  // namespace graph::gimple
