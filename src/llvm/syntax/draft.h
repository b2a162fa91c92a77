#pragma once

#include <vector>

#include "ast/reading.h"
#include "llvm/type.h"
#include "support/diagnostics.h"

// What the parser records: the AST, and beside it the facts that only LLVM's own rules need.
namespace graph::llvm {

/// A result with no name. It takes a number, unless it is a call that turns out to be void.
struct Unnamed {
  InstructionId instruction;
  Type call_type = unknown_type;  // the type before the callee
  Name type_name = {};            // where that is a named type, or a pointer to one
  Name callee = {};
};

struct Allocation {
  InstructionId instruction;
  Span type;
};

/// A place where LLVM demands a certain type.
struct Demand {
  enum Kind : std::uint8_t { condition, selector, second_choice, returned, switched, switch_case };
  Kind kind;
  InstructionId instruction;
  Type found;
  Type wanted;  // by the select or switch that this is a part of
  Span span;
  Span value;  // of a case
};

/// An entry of a phi.
struct Incoming {
  InstructionId phi;
  OperandId operand;  // `no_id` unless the value is a name
  Span value;
  Mention block;
};

/// The types and phi entries of one function; empty below Depth::rules.
struct Typing {
  Type result = unknown_type;
  Span result_span;
  std::vector<Type> parameters;
  IdVector<InstructionId, Type> results;
  IdVector<OperandId, Type> operands;  // the type that each use states
  std::vector<Demand> demands;
  std::vector<Incoming> incoming;
  std::vector<Mention> debug_uses;  // the values that debug records name
};

struct FunctionFacts {
  std::vector<Unnamed> unnamed;
  std::vector<Allocation> allocations;
  Typing typing;
};

struct TypeDefinition {
  Mention mention;
  Type body;
  Name body_name;  // where the body is a named type, or a pointer to one
};

struct Draft {
  Module module;
  Diagnostics diagnostics;
  IdVector<FunctionId, FunctionFacts> facts;
  IdVector<GlobalId, bool> returns_value;  // true for a function that is not void
  std::vector<TypeDefinition> types;
  bool has_old_pointers = false;    // a load or getelementptr has the form from before 3.7
  bool has_explicit_types = false;  // a load or getelementptr has the form that came with 3.7
  bool is_demangled = false;        // so two globals may have come to share a name

  std::vector<Mention> metadata_definitions;  // from Depth::remarks on

  // Only at Depth::rules.
  std::vector<Mention> global_uses;  // those outside function bodies
  std::vector<Mention> type_uses;
  std::vector<Mention> metadata_uses;
};

}  // namespace graph::llvm
