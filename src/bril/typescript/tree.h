#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "support/diagnostics.h"
#include "support/ids.h"
#include "support/source.h"

namespace graph::bril::typescript {

enum class NodeId : std::uint32_t {};

/// Each with its word and its children. A part that may be left out is then `no_id`.
enum class Kind : std::uint8_t {
  block,         // statements
  declarations,  // let, const or var; variables
  variable,      // its name; type?, value?
  function,      // its name; a list of variables, type?, block
  if_,           // condition, then, else?
  for_,          // start?, condition?, step?, body
  while_,        // condition, body
  break_,
  continue_,
  return_,  // value?
  type,     // name, argument?
  list,
  name,  // its last word; the name before the dot?
  bigint,
  number,
  boolean,
  call,  // name, type argument?, a list of arguments

  // The operator; its operands
  prefix,
  postfix,
  not_,
  negate,
  binary,
  logical,
  assign,
};

struct Node {
  Kind kind;
  Span span;
  Span word;
  std::vector<NodeId> children;
  std::uint32_t height = 1;
};

struct Tree {
  std::string_view text;
  IdVector<NodeId, Node> nodes = {};
  NodeId root{};

  NodeId add(Kind kind, Span span, Span word = {}, std::initializer_list<NodeId> children = {}) {
    const NodeId id = nodes.add({kind, span, word, {}});
    nodes[id].children.reserve(children.size());
    for (const NodeId child : children) append(id, child);
    return id;
  }

  NodeId append(NodeId parent, NodeId child) {
    Node& node = nodes[parent];
    node.children.push_back(child);
    if (child != no_id<NodeId>) node.height = std::max(node.height, nodes[child].height + 1);
    return parent;
  }

  [[nodiscard]] std::string_view word(const Node& node) const { return slice(text, node.word); }
  [[nodiscard]] const Node& child(const Node& node, std::size_t position) const {
    return nodes[node.children[position]];
  }

  /// Null for a part that is left out.
  [[nodiscard]] const Node* optional(const Node& node, std::size_t position) const {
    return node.children[position] == no_id<NodeId> ? nullptr : &child(node, position);
  }
};

/// Empty after a syntax error, of which only the first is reported. The tree is no higher than
/// `max_nesting`.
[[nodiscard]] std::optional<Tree> parse_tree(std::string_view text, Diagnostics&);

}  // namespace graph::bril::typescript
