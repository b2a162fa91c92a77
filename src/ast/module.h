#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "ast/code_token.h"
#include "ast/function.h"
#include "ast/origins.h"
#include "support/source.h"
#include "support/string_pool.h"

// The AST that every language is read into. It records what is written, right or wrong, and points
// into a text, which must outlive it.
namespace graph {

enum class GlobalId : std::uint32_t {};

enum class GlobalKind : std::uint8_t { variable, constant, alias, function };

/// Where several words of a definition bear on its linkage, the greatest of these holds.
enum class Linkage : std::uint8_t {
  public_,
  internal,  // other modules cannot see it
  private_,  // nor does it have a symbol, so its name means nothing
  external,  // it is defined in another module
};

/// Anything that has a name in the whole module, defined here or only declared.
struct Global {
  Mention mention;
  GlobalKind kind = GlobalKind::variable;
  Linkage linkage = Linkage::public_;
  bool is_doubtful = false;             // only doubtful operands suggest that it exists
  StatedType type = {};                 // of what it holds; the id needs Part::types
  Name target = {};                     // an alias's, if that is one name; it needs Part::operands
  FunctionId body = no_id<FunctionId>;  // for a function that is defined here
  IdRange<OperandId> initializer = {};  // among the module's; the last is the whole value
  Span span = {};                       // of its definition or declaration, unless it has a body
  std::uint32_t size = 0;               // of a variable, if Part::semantics knows it
};

[[nodiscard]] inline bool is_variable(const Global& global) {
  return global.kind == GlobalKind::variable || global.kind == GlobalKind::constant;
}

struct Initializers {
  IdVector<OperandId, Operand> operands;
  IdVector<OperandId, StatedType> types;  // empty without Part::types
};

struct TypeDefinition {
  Mention mention;
  TypeId body;
};

/// Where debug information says that an instruction came from. Line 0 is nowhere.
struct SourcePlace {
  std::string_view file = {};
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  PlaceId inlined_at = no_id<PlaceId>;  // the call that it was inlined from, which has a lower id
  std::string_view directory = {};      // in which the compiler ran, for a relative `file`
};

enum class Scope : std::uint8_t { local, global, label };

/// For an operand that is a name.
[[nodiscard]] constexpr Scope scope_of(const Operand& operand) {
  if (operand.kind == OperandKind::label) return Scope::label;
  return operand.kind == OperandKind::global ? Scope::global : Scope::local;
}

/// How a language writes things, so that passes and printers need not know which one they hold.
struct Notation {
  /// A name as an operand spells it, such as `%x` or `@"a b"`.
  std::string (*spell)(Name, Scope);

  /// Code without its comments and with even spacing. The result is the argument itself, or else
  /// is kept in the pool. A line break stays a '\n'.
  std::string_view (*tidy)(std::string_view code, StringPool&);

  /// The tokens of an instruction, less its comments, with the kinds that their spelling shows.
  std::vector<CodeToken> (*scan)(std::string_view text, Span code, StringPool&);
};

/// For a text that a reader has printed itself.
[[nodiscard]] inline std::string_view as_it_is(std::string_view code, StringPool&) { return code; }

struct Module {
  Module() = default;
  explicit Module(Parts asked)
      : parts(asked),
        initializers(asked, Part::initializers),
        places(asked, Part::debug_info),
        entities(asked, Part::entities) {}

  Parts parts;
  std::string_view text;  // the source, or what a reader printed in its place
  Origins origins;
  Notation notation{};
  LanguageRules rules;
  IdVector<OpcodeId, std::string_view> opcodes;
  std::vector<std::pair<std::string_view, OpcodeId>> opcode_synonyms;

  /// Where the opcodes depend on the target, any word may be one, and these name kinds of
  /// instruction.
  std::span<const std::string_view> instruction_classes;

  IdVector<FunctionId, Function> functions;  // those defined here, in source order
  IdVector<GlobalId, Global> globals;        // in source order
  TypeTable types;
  std::vector<TypeDefinition> type_definitions;
  OnRequest<Initializers> initializers;
  OnRequest<IdVector<PlaceId, SourcePlace>> places;
  OnRequest<Entities> entities;
  StringPool strings;

  [[nodiscard]] SourcePlace place_of(const Function& function, InstructionId id) const {
    const PlaceId place = (*function.places)[id];
    return place == no_id<PlaceId> ? SourcePlace{} : (*places)[place];
  }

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
