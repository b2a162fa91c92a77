#pragma once

#include "llvm/types/operator.h"
#include "llvm/verify/context.h"

// The rules for the types of each opcode. A rule sees an operator only if all its types are known
// and each operand has the type that is written before it. It reports one error at most.
namespace graph::llvm {

/// An instruction or a constant expression, with what surrounds it.
struct Site : Operator {
  const OperandReader& reader;
  std::span<const Word> words = {};
  const Function* function = nullptr;  // null for a constant expression
  InstructionId instruction{};

  // For a call
  GlobalId callee = no_id<GlobalId>;
  TypeId callee_type = unknown_type;  // as its definition gives it

  [[nodiscard]] std::string_view name() const { return info(opcode).spelling; }

  /// For an opcode that no word precedes.
  [[nodiscard]] Span opcode_span() const {
    return {span.begin, std::min(span.end, span.begin + static_cast<Offset>(name().size()))};
  }
};

/// Applies the rule of the site's opcode, if it has one.
void apply_rule(const Context&, const Site&);

/// How to make a value of one type from one of another, as the end of a message; or nothing.
[[nodiscard]] std::string conversion_advice(const Context&, TypeId from, TypeId to);

/// The same, for making a condition from a value of this kind.
[[nodiscard]] std::string comparison_advice(TypeKind);

// arithmetic.cpp
void check_integer_arithmetic(const Context&, const Site&);
void check_float_arithmetic(const Context&, const Site&);
void check_comparison(const Context&, const Site&);
void check_fast_math(const Context&, const Site&, TypeId result);

// casts.cpp
void check_cast(const Context&, const Site&);

// control.cpp
void check_return(const Context&, const Site&);
void check_branch(const Context&, const Site&);
void check_switch(const Context&, const Site&);
void check_indirect_branch(const Context&, const Site&);
void check_select(const Context&, const Site&);
void check_phi(const Context&, const Site&);

// memory.cpp
void check_alloca(const Context&, const Site&);
void check_load(const Context&, const Site&);
void check_store(const Context&, const Site&);

/// These two return false after an error.
bool check_address(const Context&, const Site&, const TypedValue& pointer, StatedType accessed);
bool check_sized(const Context&, const Site&, StatedType);

// atomics.cpp
void check_atomic_access(const Context&, const Site&, StatedType accessed);
void check_fence(const Context&, const Site&);
void check_compare_exchange(const Context&, const Site&);
void check_read_modify_write(const Context&, const Site&);

// elements.cpp
void check_element_pointer(const Context&, const Site&);
void check_member_access(const Context&, const Site&);
void check_element_access(const Context&, const Site&);
void check_shuffle(const Context&, const Site&);

// calls.cpp
void check_call(const Context&, const Site&);

// exceptions.cpp
void check_clauses(const Context&, const Site&);

}  // namespace graph::llvm
