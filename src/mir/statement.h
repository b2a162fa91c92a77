#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph::mir {

/// The kinds of instruction that `graph find` knows on every target, in the order of their names.
enum class Class : std::uint8_t { call, spill, reload, load, store, bundled };
inline constexpr std::array<std::string_view, 6> class_names = {"call", "spill", "reload",
                                                                "load", "store", "bundled"};

[[nodiscard]] constexpr std::uint8_t bit_of(Class kind) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind));
}

/// One of the brackets after `::`.
struct MemoryAccess {
  Span span;
  bool loads = false;
  bool stores = false;
  bool is_constant = false;  // nothing writes there, as to the global offset table
  Span object = {};          // on the stack
};

/// What the grammar has found out about one instruction.
struct Statement {
  std::string_view opcode;
  Offset opcode_end = 0;
  std::vector<Mention> results;
  std::vector<Operand> operands;
  std::vector<MemoryAccess> accesses;
  std::vector<Span> stack_objects;  // among the operands
  std::uint8_t promises = 0;
  bool has_register_mask = false;
  bool has_subregisters = false;

  void clear() {
    opcode = {};
    results.clear();
    operands.clear();
    accesses.clear();
    stack_objects.clear();
    promises = 0;
    has_register_mask = has_subregisters = false;
  }
};

// What LLVM's own opcodes mean, which are the same on every target.

[[nodiscard]] bool is_phi(const Statement&);
[[nodiscard]] bool is_debug_note(const Statement&);

/// Its registers are named, but neither read nor written.
[[nodiscard]] bool only_mentions_registers(const Statement&);

[[nodiscard]] bool is_call(const Statement&);

/// Whether its first symbol is the function that it calls, given the text from the opcode to there.
[[nodiscard]] bool calls_symbol(const Statement&, std::string_view operands_before);

enum class FallsThrough : std::uint8_t { no, perhaps, yes };

/// Whether control may go on to the next block after an instruction.
[[nodiscard]] FallsThrough falls_through(std::string_view opcode);

/// Needs the text that the statement's spans point into.
[[nodiscard]] Operation operation_of(const Statement&, std::string_view text);

}  // namespace graph::mir
