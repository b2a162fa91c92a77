#pragma once

#include <vector>

#include "ast/reading.h"
#include "llvm/opcodes.h"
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

/// A word in a place where the grammar takes any.
struct OpenWord {
  enum class Kind : std::uint8_t { attribute, flag, opcode };
  Span span;
  Kind kind = Kind::attribute;
  Opcode opcode = Opcode::invalid;  // of its instruction
};

struct FunctionFacts {
  bool has_broken_header = false;
  std::vector<UnclearCall> unclear_calls;
  std::vector<Allocation> allocations;  // with Part::variables
  std::vector<Attachment> locations;    // with Part::debug_info
  std::vector<Attachment> profiles;     // with Part::profile

  // With Part::verification
  std::vector<OpenWord> words;
  std::vector<Span> debug_records;
};

struct MetadataDefinition {
  Mention mention;
  Span node;  // empty if the definition is broken
};

/// A global's initializer of the form `c"..."`.
struct StringInitializer {
  GlobalId global;
  Span string;
};

struct BlockAddress {
  Name function;
  Mention label;
};

/// The name of the setting that holds a module's assembly.
inline constexpr std::string_view module_assembly = "module asm";

struct ParsedModule {
  Module module;
  Diagnostics diagnostics;
  IdVector<FunctionId, FunctionFacts> facts;
  IdVector<GlobalId, bool> returns_value;  // true for a function that is not void
  bool has_old_pointers = false;           // a load or getelementptr has the form from before 3.7
  bool has_explicit_types = false;  // a load or getelementptr has the form that came with 3.7
  bool is_demangled = false;        // so two globals may have come to share a name

  std::vector<MetadataDefinition> metadata;  // the numbered nodes, if any part needs them

  // With Part::entities
  std::vector<Span> loop_attachments;  // their nodes
  std::vector<BlockAddress> block_addresses;

  // With Part::verification. The words and the globals are those outside function bodies.
  std::vector<OpenWord> words;
  std::vector<StringInitializer> strings;
  std::vector<Mention> global_uses;
  std::vector<Mention> type_uses;
  std::vector<Mention> metadata_uses;
};

/// Appends a later piece of the same text.
void merge(ParsedModule& whole, ParsedModule&& piece);

}  // namespace graph::llvm
