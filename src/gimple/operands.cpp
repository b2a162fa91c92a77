#include "gimple/operands.h"

#include "support/text.h"

namespace graph::gimple {
namespace {

/// A local is an operand by its value.
Role role_of_local(Use use) {
  switch (use) {
    case Use::read_through:
      return Role::load;
    case Use::write_through:
      return Role::store;
    case Use::call_through:
      return Role::callee;
    case Use::write:
      return Role::modify;
    case Use::address:
      return Role::address;
    case Use::clobber:
      return Role::marker;
    default:
      return Role::value;
  }
}

/// A global is an operand by its address.
Role role_of_global(Use use) {
  if (reads(use)) return Role::load;
  if (use == Use::write) return Role::store;
  return use == Use::clobber ? Role::marker : Role::value;
}

OperandKind kind_of_constant(std::string_view text) {
  if (text.ends_with('"')) return OperandKind::string;
  if (text.starts_with('{')) return OperandKind::aggregate;
  if (text == "0B") return OperandKind::null;
  return kind_of_number(text) == TypeKind::floating ? OperandKind::floating : OperandKind::integer;
}

}  // namespace

OperandLowerer::OperandLowerer(const Dump& dump, Module& module, FunctionBuilder& to,
                               const PrintedText& text)
    : module_(module), to_(to), text_(text), callees_(dump) {
  if (module.parts.has(Part::variables)) shadowing_.emplace(dump);
}

void OperandLowerer::begin_function(const Body& body) {
  body_ = &body;
  function_names_.insert(body.name);
  if (shadowing_) suspects_ = shadowing_->suspects_in(body);
  labels_.clear();
  for (const BasicBlock& block : body.blocks)
    for (const Statement& statement : block.statements)
      if (statement.opcode == Opcode::label) labels_.emplace(label_of(statement), block.number);
}

std::optional<BlockNumber> OperandLowerer::block_labelled(std::string_view label) const {
  const auto found = labels_.find(label);
  return found == labels_.end() ? std::nullopt : std::optional(found->second);
}

bool OperandLowerer::is_global(const Statement& statement, std::string_view name) const {
  return (is_nonlocal(statement, name) || find_variable(*body_, name) == nullptr) &&
         !is_made_up(name);
}

TypeId OperandLowerer::type_of(std::string_view name) {
  const Variable* const variable =
      module_.parts.has(Part::types) ? find_variable(*body_, name) : nullptr;
  if (variable == nullptr || variable->has_namesake) return unknown_type;
  if (const std::size_t at = variable->type.find("vector(");
      at != std::string_view::npos && !variable->type.ends_with('*'))
    return module_.types.intern(
        {TypeKind::vector, leading_number(variable->type.substr(at + 7)), Name(variable->type)});
  return module_.types.intern({kind_of_type(variable->type), 0, Name(variable->type)});
}

bool OperandLowerer::add_operands(const Statement& statement) {
  const std::string_view result = result_of(statement);
  for (const Mentioned& found : find_mentions(*body_, statement)) {
    if (found.use == Use::constant)
      add_constant(found.name);
    else if (found.use == Use::address_expression)
      add_address(found.name);
    else if (found.use == Use::predecessor)
      to_.add_operand(
          {.mention = {Name(leading_number(found.name)), text_.mention_of(found.name).span},
           .kind = OperandKind::label,
           .role = Role::predecessor});
    else
      add_name(statement, found, found.name.data() == result.data());
  }
  return statement.opcode == Opcode::call && add_callee(statement);
}

void OperandLowerer::add_constant(std::string_view constant) {
  to_.add_operand({.mention = {{}, text_.mention_of(constant).span},
                   .kind = constant.empty() ? OperandKind::undefined : kind_of_constant(constant)});
}

void OperandLowerer::add_label(std::string_view label) {
  const BlockNumber block = labels_.at(label);
  to_.add_operand({.mention = {block < first_made_up_number ? Name(block) : Name(label),
                               text_.mention_of(label).span},
                   .kind = OperandKind::label,
                   .role = Role::mention});
}

/// Its parts are the operands that lie within it.
void OperandLowerer::add_address(std::string_view expression) {
  const Span span = text_.mention_of(expression).span;
  std::uint32_t parts = 0;
  auto& operands = *to_.function().operands;
  for (auto part = operands.end();
       part != operands.begin() && (part - 1)->mention.span.begin >= span.begin; ++parts)
    (--part)->is_part = true;
  to_.add_operand({.mention = {Name(std::string_view("addr")), span},
                   .part_count = parts,
                   .kind = OperandKind::expression});
}

void OperandLowerer::add_name(const Statement& statement, const Mentioned& found, bool is_result) {
  const bool is_declared =
      !is_nonlocal(statement, found.name) && find_variable(*body_, found.name) != nullptr;
  const bool is_local = is_declared || found.is_ssa_name || is_temporary(found.name);
  if (is_local) add_local(found, is_result);
  const bool has_doubts = is_doubtful(found.name);
  // Where the edges are wanted, a doubt of the whole function would be taken for one about them.
  if (has_doubts && !module_.parts.has(Part::edges)) to_.function().has_doubts = true;
  if (is_local && (!has_doubts || found.is_ssa_name)) return;

  const bool is_label = found.use == Use::address && labels_.contains(found.name);
  if (is_label) return add_label(found.name);
  if (is_made_up(found.name)) return;
  const Mention mention = text_.mention_of(found.name);
  to_.add_operand({.mention = mention,
                   .kind = OperandKind::global,
                   .role = role_of_global(found.use),
                   .is_doubtful = has_doubts});
  if (!found.may_be_function || has_doubts) note_global(mention, has_doubts);
}

void OperandLowerer::add_local(const Mentioned& found, bool is_result) {
  if (is_result && found.use == Use::write) return;
  // `n_5(D)` is what `n` held at the start, which for a parameter is the caller's value.
  const Name name(found.is_default ? without_version(found.name) : found.name);
  to_.add_operand({.mention = {name, text_.mention_of(found.name).span},
                   .role = role_of_local(found.use),
                   .is_doubtful = is_doubtful(found.name)},
                  {type_of(found.name)});
}

/// False for one of GCC's own operations, whose name starts with a dot.
bool OperandLowerer::add_callee(const Statement& statement) {
  const Call call = *find_call(statement.text);
  if (call.callee.starts_with('.')) return false;
  if (is_indirect(*body_, statement, call)) return true;
  function_names_.insert(call.callee);
  const Candidates candidates = callees_.find(*body_, call);
  const Mention written = text_.mention_of(call.callee);
  const auto add = [&](Name name) {
    to_.add_operand({.mention = {name, written.span},
                     .kind = OperandKind::global,
                     .role = Role::callee,
                     .is_doubtful = candidates.is_doubtful});
  };
  const bool lists_candidates = module_.parts.has(Part::callees);
  if (candidates.bodies.empty() || (candidates.is_doubtful && !lists_candidates))
    add(written.name);
  else
    for (const Body* body : candidates.bodies) add(Name(body->symbol));
  if (candidates.is_doubtful && lists_candidates) to_.function().has_doubts = true;
  return true;
}

void OperandLowerer::note_global(const Mention& mention, bool is_doubtful) {
  const auto [entry, is_new] = global_numbers_.emplace(mention.name.text(), globals_.size());
  if (is_new) globals_.push_back({.mention = mention, .is_doubtful = true});
  if (!is_doubtful) globals_[entry->second].is_doubtful = false;
}

void OperandLowerer::add_globals() {
  for (const Global& variable : globals_)
    if (!function_names_.contains(variable.mention.name.text())) module_.globals.add(variable);
}

}  // namespace graph::gimple
