#pragma once

#include <vector>

#include "ast/function.h"
#include "mir/statement.h"

namespace graph::mir {

/// What the text of a block says of its edges.
struct BlockExits {
  std::vector<Successor> listed = {};  // with their weights in place of their shares
  std::vector<Mention> named = {};     // by its instructions
  FallsThrough falls_through = FallsThrough::yes;
  bool has_list = false;
  bool is_landing_pad = false;
};

enum class Form : std::uint8_t {
  yaml,
  full_yaml,  // it spells out default values, as llc does unless it is told to simplify
  dump,
};

/// Gives each block of a function its successors. Returns whether any is doubtful.
bool add_edges(const IdVector<BlockId, BlockExits>&, Form, Function&);

}  // namespace graph::mir
