#pragma once

#include <string_view>
#include <vector>

#include "ast/name_table.h"
#include "llvm/syntax/draft.h"

// Reads the metadata that the parser has only skimmed. Blanks and comments may stand between any
// two tokens, and what is missing or malformed reads as empty.
namespace graph::llvm {

/// An operand of a node, such as `i32 7`, `line: 7` or `!3`.
struct NodeOperand {
  std::string_view head;  // a type, or a field's name with its colon
  std::string_view value;
};

using NodeOperands = std::vector<NodeOperand>;

class MetadataNodes {
 public:
  explicit MetadataNodes(const Draft&);

  /// The text from a node's start on, for a text that starts with the node or with its number.
  [[nodiscard]] std::string_view resolve(std::string_view reference) const;

  /// The text from the value of an attachment on, for the instruction that ends at `end`.
  [[nodiscard]] std::string_view attachment(Offset end, std::string_view kind) const;

 private:
  std::string_view text_;
  NameTable<Offset> definitions_;
};

/// For a text that starts with a node.
[[nodiscard]] NodeOperands operands_of(std::string_view node);

/// The value of the field whose name and colon are `key`.
[[nodiscard]] std::string_view field(const NodeOperands&, std::string_view key);

/// Whether a text starts with a node's number, as in `!3`.
[[nodiscard]] bool is_node_number(std::string_view value);

/// The `"a"` of `!"a"` or of `"a"`.
[[nodiscard]] std::string_view quoted_part(std::string_view value);

}  // namespace graph::llvm
