#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ast/module.h"

// What a dump of GCC's says, before its edges are worked out. Its texts have lost their source
// locations and probabilities, and point into the dump or into its pool.
namespace graph::gimple {

/// GCC's own names for its statements, less "gimple_".
enum class Opcode : std::uint8_t {
  assign,
  call,
  cond,
  switch_,
  goto_,  // a computed one; the others are edges, not statements
  return_,
  phi,
  label,
  asm_,
  resx,
  eh_dispatch,
  predict,
  nop,
  omp,
  transaction,
  other,  // a line of no known form
};

inline constexpr std::array<std::string_view, 16> opcode_names = {
    "assign", "call", "cond",        "switch",  "goto", "return", "phi",         "label",
    "asm",    "resx", "eh_dispatch", "predict", "nop",  "omp",    "transaction", "(other)"};

struct Statement {
  Opcode opcode;
  std::string_view text;
  Span source;
  std::vector<std::size_t> nonlocal_names = {};  // where each ends in the text; only -uid tells
};

[[nodiscard]] inline std::string_view label_of(const Statement& label) {
  return label.text.substr(0, label.text.size() - 1);  // less its colon
}

using BlockNumber = std::uint32_t;
inline constexpr BlockNumber entry_number = 0;
inline constexpr BlockNumber exit_number = 1;

/// Before GCC 8, a block with a label has no heading. Unless a jump tells its number, it gets one
/// from here on, and is called by its label.
inline constexpr BlockNumber first_made_up_number = 1'000'000'000;

struct Edge {
  BlockNumber to;
  EdgeKind kind = EdgeKind::plain;
  float share = unknown_share;
  std::string cases = {};
};

/// A way out of a switch or an `asm goto`.
struct Case {
  std::string_view label;
  EdgeKind kind;
  std::string_view value = {};
  float share = unknown_share;
};

struct BasicBlock {
  BlockNumber number;
  Span source;
  std::vector<Statement> statements = {};
  std::vector<Edge> jumps = {};  // that a `goto <bb N>` spells out
  std::vector<Case> cases = {};
  std::optional<std::vector<Edge>> listed = {};  // all its successors, where the dump lists them
  bool ends_in_debug = false;

  // The results of find_edges
  std::vector<Edge> edges = {};
  bool has_hidden_predecessors = false;
  bool has_hidden_successors = false;

  [[nodiscard]] bool ends_with(Opcode opcode) const {
    return !ends_in_debug && !statements.empty() && statements.back().opcode == opcode;
  }
};

struct Variable {
  std::string_view name;
  std::string_view type;
  Span source;
  bool is_temporary = false;
  bool is_static = false;
  bool has_namesake = false;          // in another scope of its function
  std::string_view declaration = {};  // its line, with any initial value; empty for a parameter
};

struct Fault {
  std::string_view kind;
  Span source;
  std::string message;
};

struct Body {
  std::string_view name;    // as calls spell it, which overloads share
  std::string_view symbol;  // which they do not; without a header it is only the name
  Span source;
  Span code = {};                    // from the signature to the closing brace
  std::string_view signature = {};   // the parameters' names are parts of it
  std::string_view attributes = {};  // the line before the signature, if it has any
  std::uint32_t uid = 0;             // GCC numbers all declarations in order; 0 without a header
  std::vector<Variable> variables = {};  // the parameters are first
  std::size_t parameter_count = 0;
  std::unordered_map<std::string_view, std::size_t> variable_numbers = {};
  std::vector<BasicBlock> blocks = {};  // the first is the entry, once the edges are found
  std::optional<BlockNumber> entry = {};
  bool has_header = false;
  bool has_uids = false;
  bool is_ssa = false;
  bool precedes_ssa = false;        // for certain, so `x_1` is no version of `x`
  bool lists_flags = false;         // so each listed edge has its right kind
  std::optional<Fault> fault = {};  // the first
};

struct Dump {
  std::string_view text;
  std::vector<Body> bodies;
  std::optional<std::string> refusal;  // why none of it can be read
  StringPool strings;
};

/// Whether a text starts as a dump does.
[[nodiscard]] bool looks_like_dump(std::string_view text);

[[nodiscard]] Dump parse(std::string_view text);

}  // namespace graph::gimple
