// The Builder's calls that add a whole statement to the AST.
#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {

void Builder::label(Span label) {
  statement_.head = {.kind = Statement::Kind::label, .span = label};
  learn_and_add_statement(label.end);
}

void Builder::debug_record(Span record) {
  statement_.head = {.kind = Statement::Kind::debug_record, .span = record};
  learn_and_add_statement(record.end);
}

void Builder::reject_name(Span name, Span operation) {
  const Offset equals = skip_trivia(module_.text, name.end);
  if (starts_line(module_.text, operation.begin))
    parsed_.diagnostics.error("syntax", Span::at(equals + 1),
                              "expected an instruction with a result after '='");
  else
    parsed_.diagnostics.error("named-void", name,
                              "this instruction yields no value, so it cannot be named {}",
                              quote(text(name)));
}

void Builder::instruction(Span name, Opcode opcode, Span text, Offset end_of_attachments) {
  const Yields yields = info(opcode).yields;
  if (yields != Yields::by_callee) statement_.head.has_result = yields != Yields::nothing;
  finish_instruction(name, opcode, text, end_of_attachments);
}

void Builder::finish_instruction(Span name, Opcode opcode, Span text, Offset end_of_attachments) {
  Statement::Head& head = statement_.head;
  head.opcode = opcode;
  head.span = {name.begin, text.end};
  head.name = name;
  const bool is_named = !mention(name).name.empty();
  if (is_named && !head.has_result && !is_broken_) reject_name(name, text);
  // Whether such a call yields a value depends on its names, and so not on its shape alone.
  if (!is_named && unclear_call_type_ != unknown_type) {
    const bool is_direct = this->text(head.callee).starts_with('@');
    facts_.unclear_calls.push_back({functions_.function().instructions.next_id(),
                                    unclear_call_type_,
                                    is_direct ? mention(head.callee).name : Name()});
    add_statement();
    return discard_statement();
  }
  learn_and_add_statement(end_of_attachments);
}

void Builder::learn_and_add_statement(Offset end) {
  if (may_learn() && keep_details()) cache_->learn(module_.text, statement_, end);
  add_statement();
  discard_statement();
}

Offset Builder::recall(Offset start, Offset end_of_piece) {
  const std::string_view text = module_.text.substr(0, end_of_piece);
  const auto extent =
      in_function() ? LineShape::Extent::statement : LineShape::Extent::up_to_bracket;
  while (const Offset end = cache_->recall(text, start, extent, statement_)) {
    if (parts_.has(Part::types)) recall_details();
    add_statement();
    ++parsed_.recalled_statements;
    start = skip_trivia(text, end);
    // Only the scanner can tell the end of the text from a comment that is never closed.
    if (start == text.size()) start = end;
  }
  discard_statement();
  return start;
}

void Builder::discard_statement() {
  statement_.clear();
  operand_types_.clear();
  words_.clear();
  own_type_ = {};
  first_assembly_ = {};
  end_of_count_ = 0;
  composites_.clear();
  is_usual_ = true;
  own_pointer_ = unclear_call_type_ = unknown_type;
}

void Builder::add_statement() {
  const Span span = statement_.head.span;
  previous_ = {};
  switch (statement_.head.kind) {
    case Statement::Kind::instruction:
      return add_instruction();
    case Statement::Kind::label:
      // Recovery also brings labels that lack their colon.
      return open_block(
          {mention({span.begin, text(span).ends_with(':') ? span.end - 1 : span.end}).name, span});
    case Statement::Kind::debug_record:
      if (!verifies()) return;
      note_usual(Construct::debug_record, {span.begin, end_of_name(module_.text, span.begin + 1)});
      facts_.debug_records.push_back(span);
      return;
    case Statement::Kind::metadata_definition:
      return add_metadata_definition();
    case Statement::Kind::header:
      return add_recalled_header();
  }
}

void Builder::open_block(const Mention& label) {
  functions_.begin_block(label);
  block_is_open_ = true;
}

/// A result gets its type later, and its number too if it has no name. Until then, the type of an
/// alloca's result gives the address space, if it names one.
void Builder::add_result() {
  const Mention name = mention(statement_.head.name);
  if (statement_.head.has_result || !name.name.empty()) functions_.add_result(name, own_pointer_);
}

/// Compilers copy, clear, locate and mark variables with intrinsics that keep no address.
void Builder::classify_arguments(std::string_view callee) {
  std::vector<OperandId> arguments;
  for (const OperandId id : statement_.operands.ids())
    if (const Statement::Operand& operand = statement_.operands[id];
        !operand.is_part && operand.span.begin >= statement_.head.callee.end &&
        operand.kind != OperandKind::label)
      arguments.push_back(id);
  if (arguments.empty()) return;
  const bool copies = callee.starts_with("@llvm.memcpy") || callee.starts_with("@llvm.memmove");
  if (copies || callee.starts_with("@llvm.memset")) use_as(arguments[0], Role::store);
  if (copies && arguments.size() > 1) use_as(arguments[1], Role::load);
  if (callee.starts_with("@llvm.threadlocal.address")) use_as(arguments[0], Role::offset);
  if (callee.starts_with("@llvm.lifetime."))
    for (const OperandId argument : arguments) use_as(argument, Role::marker);
}

void Builder::add_instruction() {
  const Statement::Head& head = statement_.head;
  if (!block_is_open_) open_block({{}, Span::at(head.span.begin)});
  if (head.names_pointee) note_usual(Construct::explicit_pointee, head.span);
  const std::string_view callee = text(head.callee);
  const bool is_intrinsic = callee.starts_with("@llvm.");
  if (is_intrinsic && !statement_.operands.empty()) classify_arguments(callee);

  record_facts(functions_.function().instructions.next_id());
  add_result();
  for (const OperandId id : statement_.operands.ids())
    functions_.add_operand(finish_operand(id),
                           operand_types_.empty() ? StatedType{} : operand_types_[id]);
  for (const Statement::Successor& successor : statement_.successors)
    functions_.add_successor({mention(successor.label), successor.case_value, successor.kind});
  if (lists_entities()) add_tags();
  if (lists_entities() || verifies()) add_block_addresses();

  // Inline assembly calls nothing, and notes for the debugger and the optimiser run no code.
  const bool is_debug_note = is_intrinsic && callee.starts_with("@llvm.dbg.");
  const bool is_call = !callee.empty() && !head.is_inline_assembly && !is_debug_note &&
                       !(is_intrinsic && callee.starts_with("@llvm.lifetime."));
  const bool is_terminator = info(head.opcode).is_terminator || !statement_.successors.empty();
  const bool is_phi = head.opcode == Opcode::phi;
  const bool is_broken = std::exchange(is_broken_, false);
  // The flags share a byte, which is written once only if they are set together.
  Instruction& added =
      functions_.add_instruction(head.span, static_cast<OpcodeId>(head.opcode), own_type_);
  added.is_terminator = is_terminator;
  added.is_phi = is_phi;
  added.is_call = is_call;
  added.is_debug_note = is_debug_note;
  added.is_broken = is_broken;

  // An instruction that could not be read may have been the terminator.
  functions_.function().blocks.back().needs_terminator = head.opcode != Opcode::invalid;
  functions_.function().blocks.back().is_dead_end = head.opcode == Opcode::unreachable;
  block_is_open_ = !is_terminator;
  previous_ = head.span;
}

void Builder::record_facts(InstructionId id) {
  for (const auto& [span, kind] : statement_.facts) {
    if (kind == Statement::Fact::Kind::allocated_type) facts_.allocations.push_back({id, span});
    if (kind == Statement::Fact::Kind::location) facts_.locations.push_back({id, span});
    if (kind == Statement::Fact::Kind::loop) facts_.loops.push_back({id, span});
    if (kind == Statement::Fact::Kind::profile) facts_.profiles.push_back({id, span});
  }
  if (!parts_.has(Part::types)) return;
  facts_.words.insert(facts_.words.end(), words_.begin(), words_.end());
  keep_composites(functions_.function().operands->size(), facts_.composites);
}

/// The statement's operands are about to follow `earlier_operands` others.
void Builder::keep_composites(std::size_t earlier_operands, std::vector<Composite>& kept) const {
  for (Composite composite : composites_) {
    composite.operand = id_at<OperandId>(earlier_operands + index_of(composite.operand));
    kept.push_back(composite);
  }
}

}  // namespace graph::llvm
