#pragma once

#include "llvm/syntax/parsed_module.h"

// A type can depend on definitions anywhere in the module, so these passes follow the merge. They
// need Part::types.
namespace graph::llvm {

/// Whether LLVM 14 would tell the module's pointers apart by what they point to.
[[nodiscard]] inline bool has_typed_pointers(const ParsedModule& parsed) {
  return parsed.uses(Construct::typed_pointer) && !parsed.uses(Construct::opaque_pointer);
}

/// The address space that the data layout gives to allocas (A), globals (G) or functions (P).
[[nodiscard]] std::uint64_t address_space_of(const ParsedModule&, char letter);

/// Gives each type one id, however it is spelt. It replaces second names, as from `%int = type
/// i32`, and the names of address spaces. Where the module has `ptr`, `i8*` becomes `ptr` too.
void canonicalize_types(ParsedModule&);

/// Works out the types of results, of constant expressions, and of the globals' addresses.
void infer_types(ParsedModule&, unsigned threads);

}  // namespace graph::llvm
