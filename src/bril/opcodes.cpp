#include "bril/opcodes.h"

namespace graph::bril {
namespace {

constexpr std::size_t opcode_slots = 256;

constexpr std::size_t first_slot_of(std::string_view name) {
  std::size_t hash = 0;
  for (const char c : name) hash = 31 * hash + static_cast<unsigned char>(c);
  return hash % opcode_slots;
}

/// A hash table with linear probing, since every pass looks up the opcode of every instruction.
const auto signatures_by_name = [] {
  std::array<const Signature*, opcode_slots> slots{};
  for (const Signature& signature : signatures) {
    std::size_t slot = first_slot_of(signature.name);
    while (slots[slot] != nullptr) slot = (slot + 1) % opcode_slots;
    slots[slot] = &signature;
  }
  return slots;
}();

}  // namespace

const Signature* find_signature(std::string_view name) {
  for (std::size_t slot = first_slot_of(name);; slot = (slot + 1) % opcode_slots) {
    const Signature* const signature = signatures_by_name[slot];
    if (signature == nullptr || signature->name == name) return signature;
  }
}

}  // namespace graph::bril
