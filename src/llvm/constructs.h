#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "llvm/releases.h"

// The forms of syntax that the grammar takes and only some releases do. A row has the form's C++
// name, the releases, its name in a message, and what to write for the other releases. Opcodes have
// their releases in opcodes.h, and attributes in words.cpp.
// clang-format off
#define GRAPH_LLVM_CONSTRUCTS(ROW) \
  ROW(typed_pointer,       all_releases, "typed pointers", "") \
  ROW(opaque_pointer,      since(15), "the type 'ptr'", "name what it points to, as in 'i8*'") \
  ROW(target_type,         since(16), "'target' types", "") \
  ROW(byte_type,           since(23), "byte types", "use an integer type, such as 'i8'") \
  ROW(mmx_type,            until(19), "the type 'x86_mmx'", "write '<1 x i64>'") \
  ROW(named_address_space, since(16), "names for address spaces", "write the number") \
  ROW(bare_address_space,  no_release, "an address space on a type that is no pointer", \
                           "write 'ptr' before it, or '*' after it") \
  ROW(odd_address_space,   no_release, "this address space", "write a number, 0 or more") \
  ROW(negative_size,       no_release, "a negative size", "") \
  ROW(explicit_pointee,    since(4),  "a type before the pointer's", "") \
  ROW(implied_pointee,     until(3),  "a pointer's type alone here", \
                           "write the type that it points to first, as in 'i32, i32* %p'") \
  ROW(implied_aliasee,     until(4),  "an alias with one type", \
                           "write the aliased value's type first, as in 'i32, i32* @g'") \
  ROW(leading_volatile,    until(3),  "'volatile' before the opcode", "write it after the opcode") \
  ROW(pad_personality,     until(3),  "'personality' in a landingpad", \
                           "move it to the function's header") \
  ROW(one_ordering,        until(3),  "a cmpxchg with one ordering", \
                           "add the ordering for a failure, such as 'monotonic'") \
  ROW(singlethread,        until(4),  "'singlethread'", "write 'syncscope(\"singlethread\")'") \
  ROW(typed_metadata,      until(3),  "'metadata' before a node's definition", "leave it out") \
  ROW(nameless_global,     until(13), "a global with no name", "start it with a name and '='") \
  ROW(deplibs,             until(13), "'deplibs'", "leave it out") \
  ROW(inrange_index,       until(18), "'inrange' before an index", \
                           "write 'inrange(start, end)' before the operands") \
  ROW(inrange_bounds,      since(19), "'inrange' with bounds", "write 'inrange' before the index") \
  ROW(empty_phi,           since(16), "a phi with no entry", "") \
  ROW(splat,               since(18), "'splat'", "list the vector's elements") \
  ROW(ptrauth,             since(19), "'ptrauth' constants", "") \
  ROW(debug_record,        since(19), "debug records", "call '@llvm.dbg.value' and the like") \
  ROW(block_comment,       since(20), "comments in '/* */'", "start the comment with ';'") \
  ROW(assembly_properties, since(23), "properties of 'module asm'", "") \
  ROW(assembly_lines,      since(23), "several strings after 'module asm'", \
                           "write 'module asm' before each") \
  ROW(new_float_literal,   since(23), "this form of floating-point constant", \
                           "write the bits of a double, such as 0x7FF0000000000000 for infinity")
// clang-format on

namespace graph::llvm {

#define GRAPH_ROW(name, ...) name,
enum class Construct : std::uint8_t { GRAPH_LLVM_CONSTRUCTS(GRAPH_ROW) };
#undef GRAPH_ROW

struct ConstructInfo {
  Releases releases;
  std::string_view name;
  std::string_view advice;
};

#define GRAPH_ROW(name, ...) ConstructInfo{__VA_ARGS__},
inline constexpr std::array constructs = {GRAPH_LLVM_CONSTRUCTS(GRAPH_ROW)};
#undef GRAPH_ROW

}  // namespace graph::llvm
