#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "ast/code_token.h"
#include "ast/name.h"
#include "ast/origins.h"
#include "support/ids.h"
#include "support/source.h"
#include "support/string_pool.h"

// The AST that every language is read into. It records what is written, right or wrong, and points
// into a text, which must outlive it. Ids of a function's parts count within the function.
namespace graph {

enum class FunctionId : std::uint32_t {};
enum class GlobalId : std::uint32_t {};
enum class BlockId : std::uint32_t {};
enum class InstructionId : std::uint32_t {};
enum class SuccessorId : std::uint32_t {};
enum class OperandId : std::uint32_t {};
enum class OpcodeId : std::uint32_t {};

enum class EdgeKind : std::uint8_t {
  plain,
  if_true,
  if_false,
  switch_case,
  switch_default,
  unwind,
  abnormal,  // a computed jump, or one out of inline assembly
  fall_through,
  doubtful,  // the input neither proves this edge nor rules it out
};

[[nodiscard]] constexpr std::string_view name_of(EdgeKind kind) {
  constexpr std::array names = {"plain",  "true",     "false",        "case",    "default",
                                "unwind", "abnormal", "fall-through", "doubtful"};
  return names[static_cast<std::size_t>(kind)];
}

inline constexpr float unknown_share = -1;

struct Successor {
  Mention target;
  Span case_value;
  EdgeKind kind = EdgeKind::plain;
  bool is_next = false;         // it leads to the block that follows, and names none
  float share = unknown_share;  // of the times that its block is left, from 0 to 1
};

enum class Scope : std::uint8_t { local, global, label };

/// What an instruction does with a name.
enum class Use : std::uint8_t {
  value,   // takes it as it is; for a variable, that is its address
  load,    // reads what it points to
  store,   // writes what it points to
  update,  // does both
  offset,  // yields a pointer into the same variable
  call,
  marker,   // tells the optimiser about it, as of its lifetime, and leaves it alone
  mention,  // names it for a debugger, with no effect on the program
};

struct Operand {
  Mention mention;
  Scope scope = Scope::local;
  Use use = Use::value;
  bool is_doubtful = false;  // the name may mean something else, which may be an operand too
};

struct Instruction {
  Span span;  // as written, less metadata attachments
  Mention result;
  IdRange<OperandId> operands;
  OpcodeId opcode{};
  bool is_terminator = false;
  bool is_call = false;
  bool is_debug_note = false;  // it only informs a debugger
  bool is_broken = false;      // it has a syntax error, so all but the span is a guess
};

struct Block {
  Mention label;  // an implied label's span is where the block begins
  IdRange<InstructionId> instructions;
  IdRange<SuccessorId> successors;
  bool needs_terminator = true;

  // The input may leave out edges into or out of the block, and not say where their other ends are.
  bool has_hidden_predecessors = false;
  bool has_hidden_successors = false;
};

struct Local {
  Mention mention;
  Span type;
};

/// Where debug information says that an instruction came from. Line 0 is nowhere.
struct SourcePlace {
  std::string_view file = {};
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

struct Function {
  Mention mention;
  Span span;
  Span header;  // its name, parameters and type
  std::vector<Mention> parameters;
  std::vector<Local> locals;
  IdVector<BlockId, Block> blocks;  // the first is the entry; an empty function has none
  IdVector<InstructionId, Instruction> instructions;
  IdVector<SuccessorId, Successor> successors;
  IdVector<OperandId, Operand> operands;
  IdVector<InstructionId, SourcePlace> places;  // it ends after the last that is known
  bool has_doubts = false;  // the input leaves open some of what the command needs
  bool is_skipped = false;  // nobody wanted its body, so it seems to have none

  [[nodiscard]] SourcePlace place_of(InstructionId id) const {
    return id < places.next_id() ? places[id] : SourcePlace{};
  }

  void set_place(InstructionId id, const SourcePlace& place) {
    while (places.next_id() <= id) places.add({});
    places[id] = place;
  }
};

enum class GlobalKind : std::uint8_t { variable, constant, alias, function };

/// Anything that has a name in the whole module, defined here or only declared.
struct Global {
  Mention mention;
  GlobalKind kind = GlobalKind::variable;
  Span type = {};
  Name target = {};                     // an alias's, if one name; from Depth::operands on
  FunctionId body = no_id<FunctionId>;  // for a function that is defined here
  bool is_doubtful = false;             // only doubtful operands suggest that it exists
};

[[nodiscard]] inline bool is_variable(const Global& global) {
  return global.kind == GlobalKind::variable || global.kind == GlobalKind::constant;
}

/// How a language writes things, so that passes and printers need not know which one they hold.
struct Notation {
  /// A name as an operand spells it, such as `%x` or `@"a b"`.
  std::string (*spell)(Name, Scope);

  /// Code without its comments and with even spacing. The result is the argument itself, or else
  /// is kept in the pool. A line break stays a '\n'.
  std::string_view (*tidy)(std::string_view code, StringPool&);

  /// The tokens of an instruction, less its comments, with the kinds that their spelling shows.
  std::vector<CodeToken> (*scan)(std::string_view text, Span code, const Function&, StringPool&);
};

/// For a text that a reader has printed itself.
[[nodiscard]] inline std::string_view as_it_is(std::string_view code, StringPool&) { return code; }

struct Module {
  std::string_view text;  // the source, or what a reader printed in its place
  Origins origins;
  Notation notation{};
  IdVector<OpcodeId, std::string_view> opcodes;
  std::vector<std::pair<std::string_view, OpcodeId>> opcode_synonyms;
  IdVector<FunctionId, Function> functions;  // those defined here, in source order
  IdVector<GlobalId, Global> globals;        // in source order

  /// For a token whose name means nothing, such as that of a string constant, a hash of what it
  /// stands for. Only at Depth::remarks.
  std::unordered_map<std::string_view, std::size_t> contents;
  StringPool strings;

  [[nodiscard]] std::string_view code(Span span, StringPool& pool) const {
    return notation.tidy(slice(text, span), pool);
  }

  [[nodiscard]] std::string one_line(Span span) const {
    StringPool pool;
    std::string line(code(span, pool));
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
  }
};

}  // namespace graph
