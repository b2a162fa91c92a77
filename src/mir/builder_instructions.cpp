// The Builder's calls for the parts of an instruction.
#include <algorithm>
#include <charconv>

#include "mir/builder.h"
#include "mir/notation.h"
#include "mir/places.h"
#include "support/lines.h"
#include "support/text.h"

namespace graph::mir {
namespace {

/// A subregister is what follows the dot in `%3.sub_32bit:gr64`.
bool has_subregister(std::string_view name) { return name.find('.') != std::string_view::npos; }

bool is_no_register(std::string_view name) { return name == "$noreg" || name == "_"; }

Role role_of(const MemoryAccess& access) {
  if (access.loads && access.stores) return Role::update;
  return access.stores ? Role::store : Role::load;
}

Constant literal_of(std::string_view digits, NumberType type) {
  std::int64_t value = digits == "true" ? 1 : 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool is_whole = error == std::errc() && end == digits.data() + digits.size();
  if (type.kind == NumberType::Kind::none || (!is_whole && !contains("true false", digits)))
    return {};
  return {truncated(static_cast<std::uint64_t>(value), type.width), type};
}

}  // namespace

Mention Builder::mention_of_register(Span token) const {
  const std::string_view name = text(token).substr(0, text(token).find_first_of(end_of_register));
  return {name_of_register(name), {token.begin, token.begin + static_cast<Offset>(name.size())}};
}

/// To write a part of a register is to read the rest, unless that is marked `undef`.
void Builder::result(Span register_name) {
  const Mention mention = mention_of_register(register_name);
  const bool is_partial = has_subregister(text(register_name));
  statement_.has_subregisters = statement_.has_subregisters || is_partial;
  if (!is_no_register(text(register_name))) statement_.results.push_back(mention);
  if (is_partial && !is_undefined_) statement_.operands.push_back({mention});
  is_definition_ = is_undefined_ = false;
}

void Builder::register_operand(Span register_name) {
  if (is_definition_) return result(register_name);
  const std::string_view name = text(register_name);
  statement_.has_subregisters = statement_.has_subregisters || has_subregister(name);
  if (!is_no_register(name))
    statement_.operands.push_back({.mention = mention_of_register(register_name),
                                   .role = is_undefined_ ? Role::mention : Role::value});
  is_undefined_ = false;
}

void Builder::instruction_flag(Span word) { statement_.promises |= promise_named(text(word)); }

void Builder::block_operand(Span block) {
  statement_.operands.push_back({.mention = {name_of_block(text(block)), block},
                                 .kind = OperandKind::label,
                                 .role = is_phi(statement_) ? Role::predecessor : Role::target});
}

/// A symbol that is not the IR's own, such as `&memcpy`, matters only if it turns out to be called.
void Builder::symbol_operand(Span symbol) {
  const bool is_global = text(symbol).starts_with('@');
  statement_.operands.push_back({.mention = {name_of_symbol(text(symbol), module_.strings), symbol},
                                 .kind = OperandKind::global,
                                 .role = is_global ? Role::value : Role::marker});
}

void Builder::number_operand(Span number) {
  if (statement_.opcode == "G_CONSTANT" && statement_.operands.empty())
    statement_.operands.push_back({.mention = {{}, number}, .kind = OperandKind::integer});
}

/// A .mir file names a call's mask of registers, as in `csr_64`, and a dump lists it.
void Builder::word_operand(Span span) {
  const std::string_view word = text(span);
  if (word == "true" || word == "false") number_operand(span);
  if (word.starts_with("<regmask") || word == "CustomRegMask" ||
      word.find("csr") != std::string_view::npos || word.starts_with("CSR_"))
    statement_.has_register_mask = true;
}

void Builder::access_word(Span span) {
  const std::string_view word = text(span);
  access_.loads = access_.loads || word == "load";
  access_.stores = access_.stores || word == "store";
  access_.is_constant =
      access_.is_constant || contains("got constant-pool jump-table call-entry", word);
}

void Builder::memory_access(Span span) {
  access_.span = span;
  statement_.accesses.push_back(std::exchange(access_, {}));
}

void Builder::assign_roles() {
  auto& operands = statement_.operands;
  if (const auto symbol = std::ranges::find(operands, OperandKind::global, &Operand::kind);
      symbol != operands.end() && !symbol->mention.name.empty() &&
      calls_symbol(statement_, text({statement_.opcode_end, symbol->mention.span.begin})))
    symbol->role = Role::callee;
  std::erase_if(operands, [](const Operand& operand) { return operand.role == Role::marker; });
  if (only_mentions_registers(statement_)) {
    statement_.results.clear();
    for (Operand& operand : operands) operand.role = Role::mention;
    return;
  }
  // Where an access leads is not in the operands, so it is a pointer of unknown origin.
  for (const MemoryAccess& access : statement_.accesses)
    if (!access.is_constant)
      operands.push_back(
          {.mention = {{}, access.span}, .kind = OperandKind::metadata, .role = role_of(access)});
}

std::uint8_t Builder::classes_of_statement() const {
  std::uint8_t classes = draft_.bundle.empty() ? 0 : bit_of(Class::bundled);
  if (is_call(statement_)) classes |= bit_of(Class::call);
  if (statement_.opcode == "BUNDLE") return classes;
  for (const MemoryAccess& access : statement_.accesses) {
    if (access.loads) classes |= bit_of(Class::load);
    if (access.stores) classes |= bit_of(Class::store);
  }
  return classes;
}

OpcodeId Builder::opcode_id(std::string_view name) {
  const auto [entry, is_new] = opcodes_.try_emplace(name, module_.opcodes.next_id());
  if (is_new) module_.opcodes.add(name);
  return entry->second;
}

void Builder::add_semantics() {
  const Operation operation = operation_of(statement_, module_.text);
  draft_.semantics.operations.add(operation);
  for (const Operand& operand : statement_.operands) {
    const bool is_number = operand.kind == OperandKind::integer;
    draft_.semantics.operands.add(
        {.literal =
             is_number ? literal_of(text(operand.mention.span), operation.result) : Constant(),
         .offset = unknown_offset});
  }
}

void Builder::add_to_function(Span span, bool is_broken) {
  require_block(span);
  assign_roles();
  BlockExits& block = exits();
  const std::size_t named_before = block.named.size();
  for (const Mention& result : statement_.results) to_.add_result(result);
  for (const Operand& operand : statement_.operands) {
    to_.add_operand(operand);
    if (operand.role == Role::target) block.named.push_back(operand.mention);
  }
  if (!is_debug_note(statement_)) block.falls_through = falls_through(statement_.opcode);
  draft_.spills.add(to_.function().instructions.next_id(), statement_, module_.text);
  if (module_.parts.has(Part::semantics)) add_semantics();

  Instruction& added = to_.add_instruction(span, opcode_id(statement_.opcode));
  added.is_terminator = block.named.size() > named_before;
  added.is_phi = is_phi(statement_);
  added.is_call = is_call(statement_);
  added.is_debug_note = is_debug_note(statement_);
  added.is_broken = is_broken;
  added.is_bundled = !draft_.bundle.empty();
  added.classes = classes_of_statement();
  statement_.clear();
}

void Builder::instruction(Span span) {
  add_to_function(span, false);
  if (draft_.form != Form::dump || !module_.parts.has(Part::debug_info)) return;
  std::string_view rest = module_.text.substr(span.end);
  to_.function().places->back() = add_place(take_line(rest).text, module_);
}

/// The line stays in its block, so that a picture shows it beside its fault.
void Builder::broken_line(Span line_end) {
  const std::string_view before = module_.text.substr(0, line_end.begin);
  const std::size_t line = before.find_last_of("\r\n") + 1;
  const std::size_t start = std::min(before.find_first_not_of(" \t", line), before.size());
  statement_.clear();
  statement_.opcode = "(invalid)";
  access_ = {};
  is_definition_ = is_undefined_ = false;
  add_to_function({static_cast<Offset>(start), line_end.begin}, true);
  if (!exits().listed.empty()) exits().has_list = true;
}

}  // namespace graph::mir
