#pragma once

#include <array>
#include <vector>

#include "ast/reading.h"
#include "llvm/constructs.h"
#include "llvm/syntax/semantic_value.h"
#include "support/diagnostics.h"

// What the parser records: the AST, and beside it the facts that only LLVM's own passes need.
namespace graph::llvm {

/// A call with no name whose type does not say whether it yields a value, and so takes a number.
struct UnclearCall {
  InstructionId instruction;
  TypeId type;  // the one before the callee
  Name callee;
};

struct Allocation {
  InstructionId instruction;
  Span type;
};

/// A metadata attachment such as `!dbg !7`.
struct Attachment {
  InstructionId instruction;
  Span node;
};

/// A word that bears on LLVM's rules, but on nothing in the AST.
struct Word {
  Span span;
  WordKind kind = WordKind::attribute;
};

/// What the AST does not say about an aggregate or a constant expression.
struct Composite {
  OperandId operand{};
  CompositeKind kind = CompositeKind::expression;
  Opcode opcode = Opcode::invalid;
  StatedType own_type = {};  // as for an instruction
  Span flags = {};
  TypeId result = unknown_type;  // of an expression, once complete_types has run
};

/// Null unless the operand is one of the composites, which are in order.
[[nodiscard]] const Composite* find_composite(std::span<const Composite>, OperandId);

/// A value, a block or a global whose number is not the next one.
struct WrongNumber {
  Mention mention;
  std::uint32_t expected = 0;
  Mention previous = {};
  std::string_view previous_noun = {};
  Releases refused_by = all_releases;
};

struct FunctionFacts {
  bool has_broken_header = false;
  bool has_personality = false;
  Span profile;  // the node of the header's `!prof`
  std::vector<UnclearCall> unclear_calls;
  std::vector<Allocation> allocations;  // with Part::variables
  std::vector<Attachment> locations;    // with Part::debug_info
  std::vector<Attachment> loops;        // with Part::debug_info
  std::vector<Attachment> profiles;     // with Part::profile
  std::vector<Composite> composites;    // with Part::types

  std::vector<Word> words;  // with Part::verification or Part::semantics

  // With Part::verification
  std::vector<Span> debug_records;  // and the lists of values that `@llvm.dbg.value` is given
  std::vector<WrongNumber> wrong_numbers;
};

struct GlobalFacts {
  bool returns_value = false;  // it is a function that is not void
  bool is_alias = false;       // an `ifunc` too

  /// With Part::types, the type of the global's name as a value. Until complete_types has run, it
  /// gives only the address space, if the definition names one.
  TypeId address = unknown_type;

  /// With Part::types, its initializer or what it aliases, among ParsedModule::constants.
  OperandId value = no_id<OperandId>;
};

struct MetadataDefinition {
  Mention mention;
  Span node;  // empty if the definition is broken
};

struct BlockAddress {
  Name function;
  Mention label;
};

/// Only a list such as `!{...}` can bear on what a program does. The other nodes, such as
/// `!DIFile(...)`, are debug information.
[[nodiscard]] inline bool is_debug_node(std::string_view node) { return node.ends_with(')'); }

/// The name of the setting that holds a module's assembly.
inline constexpr std::string_view module_assembly = "module asm";

struct ParsedModule {
  Module module;
  Diagnostics diagnostics;
  IdVector<FunctionId, FunctionFacts> facts;
  IdVector<GlobalId, GlobalFacts> global_facts;
  bool is_demangled = false;  // so two globals may have come to share a name

  // How far the shortcuts of the parse went
  std::size_t recalled_statements = 0;  // from the StatementCache
  std::size_t reparsed_bytes = 0;       // with Recovery

  /// With Part::verification, whether it has the metadata that mature compilers add.
  bool is_from_compiler = false;

  /// The release that the user has named; else all.
  Releases wanted_releases = all_releases;

  /// For each Construct, its first place, or an empty span. Without Part::types a place may be a
  /// later one, since the StatementCache keeps some lines from the parser.
  std::array<Span, constructs.size()> first_uses{};

  [[nodiscard]] Span first_use(Construct construct) const {
    return first_uses[static_cast<std::size_t>(construct)];
  }
  [[nodiscard]] bool uses(Construct construct) const { return !first_use(construct).empty(); }

  /// Whether the text may be from before 3.7, when some of what later releases read meant
  /// something else.
  [[nodiscard]] bool may_predate_explicit_types() const {
    return wanted_releases.includes(only(Releases::oldest)) && !uses(Construct::explicit_pointee) &&
           !uses(Construct::opaque_pointer);
  }

  std::vector<MetadataDefinition> metadata;  // the numbered nodes, if any part needs them

  // With Part::entities
  std::vector<Span> loop_attachments;  // their nodes

  std::vector<BlockAddress> block_addresses;  // with that part or Part::verification

  // With Part::types. The constants are those outside function bodies.
  Span data_layout;
  Initializers constants;
  std::vector<Composite> composites;

  // With Part::verification. The words are those outside function bodies.
  std::vector<Word> words;
  std::vector<Span> preamble;             // the keywords of what must come first in a module
  std::vector<Span> attribute_groups;     // what stands between their braces
  std::vector<StatedType> written_types;  // the first place of each, in each piece
  std::vector<WrongNumber> wrong_numbers;
  std::vector<Mention> comdats;
  std::vector<Mention> type_uses;
  std::vector<Mention> metadata_uses;
};

/// The address space that `addrspace("A")` and the like have until complete_types has run.
[[nodiscard]] constexpr std::uint64_t named_address_space(char letter) {
  return (std::uint64_t{1} << 32) + static_cast<unsigned char>(letter);
}

/// Replaces each type in the module and its facts.
void renumber_types(ParsedModule&, const IdVector<TypeId, TypeId>& new_ids);

/// Appends a later piece of the same text.
void merge(ParsedModule& whole, ParsedModule&& piece);

}  // namespace graph::llvm
