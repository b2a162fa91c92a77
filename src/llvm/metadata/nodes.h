#pragma once

#include <cstdint>
#include <mutex>
#include <string_view>
#include <vector>

#include "ast/name_table.h"
#include "llvm/syntax/parsed_module.h"

// Reads the metadata that the parser has only skimmed. What is missing or malformed reads as empty.
namespace graph::llvm {

/// An operand of a node, such as `i32 7`, `line: 7` or `!3`.
struct NodeOperand {
  enum class Kind : std::uint8_t { other, node_number, node, string };

  std::string_view head;   // a type, or a field's name with its colon
  std::uint32_t bits = 0;  // if the head is an integer type
  Span value;
  Kind kind = Kind::other;
};

using NodeOperands = std::vector<NodeOperand>;

/// Several threads may read through one of these.
class MetadataNodes {
 public:
  explicit MetadataNodes(ParsedModule&);

  [[nodiscard]] std::string_view text(Span span) const { return slice(parsed_.module.text, span); }

  /// The node that a number such as `!3` stands for, or else the argument itself.
  [[nodiscard]] Span resolve(Span reference) const;

  /// The same, without what comes before the node's `!`, such as `= distinct`.
  [[nodiscard]] Span body_of(Span reference) const;

  /// For a span that resolve() has returned.
  [[nodiscard]] NodeOperands operands_of(Span node) const;

  /// The characters of `!"a"` or of `"a"`.
  [[nodiscard]] std::string_view string_in(const NodeOperand&) const;

 private:
  ParsedModule& parsed_;
  mutable std::mutex strings_mutex_;

  // LLVM prints the nodes in the order of their numbers. Only those that follow the first one out
  // of that order need the table, which gives their places in ParsedModule::metadata.
  std::uint32_t in_order_;
  NameTable<std::uint32_t> numbers_;
};

/// The field whose name and colon are `key`, or else an empty operand.
[[nodiscard]] NodeOperand field(const NodeOperands&, std::string_view key);

}  // namespace graph::llvm
