#pragma once

#include <string_view>
#include <vector>

#include "gimple/dump.h"

namespace graph::gimple {

/// A name in a statement that may be a variable's.
struct Mentioned {
  std::string_view name;  // a part of the statement's text
  Use use;
  bool may_be_function;  // whose address is printed as its bare name
  bool is_ssa_name;      // as its "(D)" or "(ab)" shows
};

/// Leaves out callees, types, fields, labels and the words of GIMPLE's own operators.
[[nodiscard]] std::vector<Mentioned> find_mentions(const Body&, const Statement&);

}  // namespace graph::gimple
