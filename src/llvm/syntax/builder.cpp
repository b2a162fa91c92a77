// The Builder's calls for the module, its functions and their blocks.
#include "llvm/syntax/builder.h"

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "llvm/verify/words.h"
#include "llvm/words.h"
#include "support/nearest.h"

namespace graph::llvm {

Builder::Builder(Draft& draft, Depth depth, const Wanted& wanted)
    : draft_(draft), depth_(depth), wanted_(wanted) {}

Mention Builder::metadata_mention(Span span) {
  const Offset name = skip_trivia(draft_.module.text, span.begin + 1);  // "! 0" is legal
  return {parse_name(text({name, span.end}), draft_.module.strings), span};
}

/// The name in `%T` or `%T*`.
Name Builder::leading_name(Type type, Span span) {
  const bool points = type.kind == TypeKind::pointer;
  if ((points ? type.inner_kind : type.kind) != TypeKind::named) return {};
  return mention({span.begin, end_of_word(draft_.module.text, span.begin + 1)}).name;
}

void Builder::add_global(Global global, bool returns_value) {
  draft_.module.globals.add(global);
  draft_.returns_value.add(returns_value);
}

void Builder::variable(Span name, GlobalKind kind, Span type, Span value) {
  if (depth_ == Depth::rules)
    check_string_size(draft_.module.text, type, value, draft_.diagnostics);
  if (depth_ == Depth::remarks && kind == GlobalKind::constant && !value.empty() &&
      text({name.end, type.begin}).find("private") != std::string_view::npos)
    draft_.module.contents[text(name)] =
        std::hash<std::string_view>{}(text({type.begin, value.end}));
  add_global({mention(name), kind, type}, false);
}

void Builder::external_variable(Span name, GlobalKind kind, Span type) {
  variable(name, kind, type);
  const std::string_view linkage = text({name.end, type.begin});
  if (linkage.find("extern") != std::string_view::npos ||
      linkage.find("dllimport") != std::string_view::npos)
    return;
  // A misspelt value has passed for an attribute.
  const Offset next = skip_trivia(draft_.module.text, type.end);
  if (draft_.module.text.substr(next).starts_with('"'))
    return reject(Span::at(next), R"(a string constant starts with 'c', as in c"text\00")");
  const std::string_view word = text({next, end_of_name(draft_.module.text, next)});
  reject(Span::at(type.end), "expected an initial value, as the global is not 'external'" +
                                 did_you_mean(suggest_constant(word)));
}

void Builder::alias(Span name, GlobalKind kind, Span type, Value target) {
  const bool is_name = target.operand != no_id<OperandId>;
  add_global({mention(name), kind, type,
              is_name ? function_.operands[target.operand].mention.name : Name()},
             false);
}

void Builder::type_definition(Span name, Type body, Span body_span) {
  draft_.types.push_back({mention(name), body, leading_name(body, body_span)});
  type_names_.insert(draft_.types.back().mention.name);
}

void Builder::metadata_definition(Span name) {
  if (depth_ < Depth::remarks) return;
  // Only numbered nodes count: a named one may be given in several parts.
  if (const Mention node = metadata_mention(name); node.name.is_number())
    draft_.metadata_definitions.push_back(node);
}

void Builder::declaration() {
  add_global({function_.mention, GlobalKind::function},
             facts_.typing.result.kind != TypeKind::void_);
  function_.parameters.clear();
  facts_.typing.parameters.clear();
}

void Builder::move_uses_to_module() {
  if (depth_ == Depth::rules) {
    for (const Operand& operand : function_.operands)
      if (operand.scope == Scope::global) draft_.global_uses.push_back(operand.mention);
    check_attributes(draft_.module.text, attributes_, draft_.diagnostics);
    attributes_.clear();
  }
  discard_operands();
}

void Builder::end_entity(Span entity) {
  if (depth_ != Depth::flow) move_uses_to_module();
  const auto& functions = draft_.module.functions;
  previous_ = !functions.empty() && functions.back().span.end == entity.end ? Span{} : entity;
}

void Builder::parameter(Type type, Span name) {
  function_.parameters.push_back(mention(name));
  if (depth_ == Depth::rules) facts_.typing.parameters.push_back(type);
}

void Builder::header(Span name, Type result, Span result_span) {
  function_.mention = mention(name);
  facts_.typing.result = result;
  facts_.typing.result_span = result_span;
}

void Builder::start_function(Span header) {
  move_uses_to_module();
  function_.span = function_.header = header;
  previous_ = {};
  is_broken_ = false;
}

bool Builder::can_skip_body() const {
  return wanted_ && function_.mention.name.is_text() && !wanted_(function_.mention.name);
}

void Builder::open_block(Mention label) {
  const InstructionId instruction = function_.instructions.next_id();
  function_.blocks.add({label, {instruction, instruction}, {first_successor_, first_successor_}});
  block_is_open_ = true;
}

void Builder::label(Span label) {
  const Offset end = text(label).ends_with(':') ? label.end - 1 : label.end;
  open_block({mention({label.begin, end}).name, label});
  previous_ = {};
}

Instruction& Builder::add_instruction(Span name, Operation operation, Span text) {
  if (!block_is_open_) open_block({{}, Span::at(name.begin)});
  const Opcode opcode = operation.opcode;
  const InstructionId id = function_.instructions.add({
      .span = {name.begin, text.end},
      .result = mention(name),
      .operands = {first_operand_, function_.operands.next_id()},
      .opcode = static_cast<OpcodeId>(opcode),
      .is_terminator = info(opcode).ends_block,
      .is_call = std::exchange(is_call_, false),
      .is_debug_note = std::exchange(is_debug_note_, false),
      .is_broken = std::exchange(is_broken_, false),
  });
  Instruction& added = function_.instructions[id];
  if (added.result.name.empty() && operation.result.kind != TypeKind::void_) {
    call_.instruction = id;
    facts_.unnamed.push_back(call_);
  }
  call_.call_type = unknown_type;
  if (depth_ == Depth::rules) facts_.typing.results.add(operation.result);

  arguments_.clear();
  first_operand_ = function_.operands.next_id();
  first_successor_ = function_.successors.next_id();
  function_.blocks.back().instructions.last = function_.instructions.next_id();
  function_.blocks.back().successors.last = first_successor_;
  function_.blocks.back().needs_terminator = opcode != Opcode::invalid;  // else this may be it
  block_is_open_ = !added.is_terminator;
  previous_ = added.span;
  return added;
}

void Builder::reject_name(Span name, Span operation) {
  const Offset equals = skip_trivia(draft_.module.text, name.end);
  if (starts_line(draft_.module.text, operation.begin))
    draft_.diagnostics.error("syntax", Span::at(equals + 1),
                             "expected an instruction with a result after '='");
  else
    draft_.diagnostics.error("named-void", name,
                             "this instruction yields no value, so it cannot be named {}",
                             quote(text(name)));
}

void Builder::instruction(Span name, Operation operation, Span text) {
  if (operation.result.kind == TypeKind::void_ && !mention(name).name.empty())
    reject_name(name, text);
  add_instruction(name, operation, text);
  if (depth_ != Depth::rules) return;
  check_spelling(draft_.module.text, operation.opcode, text, draft_.diagnostics);
  check_flags(draft_.module.text, operation.opcode, flags_, draft_.diagnostics);
  check_attributes(draft_.module.text, attributes_, draft_.diagnostics);
  flags_.clear();
  attributes_.clear();
}

void Builder::plain_instruction(Span name, Opcode opcode, Span text) {
  draft_.has_explicit_types |= opcode == Opcode::load || opcode == Opcode::getelementptr;
  instruction(name, {opcode, opcode == Opcode::store ? void_type : unknown_type}, text);
}

void Builder::debug_record(Span record) {
  previous_ = {};
  if (depth_ != Depth::rules) return;
  for (const Span value : values_in_record(draft_.module.text, record))
    facts_.typing.debug_uses.push_back(mention(value));
}

void Builder::end_function(Span close) {
  if (function_.blocks.empty()) open_block({{}, Span::at(function_.span.end)});
  function_.span.end = close.end;
  const FunctionId id = draft_.module.functions.add(function_);  // a copy has no spare capacity
  draft_.facts.add(facts_);
  add_global({.mention = function_.mention, .kind = GlobalKind::function, .body = id},
             facts_.typing.result.kind != TypeKind::void_);
  reset_function();
}

void Builder::reset_function() {
  function_.parameters.clear();
  function_.blocks.clear();
  function_.instructions.clear();
  function_.successors.clear();
  function_.operands.clear();
  function_.span = {};
  function_.is_skipped = false;
  facts_ = {};
  block_is_open_ = false;
  first_operand_ = {};
  first_successor_ = {};
}

void Builder::discard_operands() {
  function_.operands.drop_from(first_operand_);
  if (depth_ == Depth::rules) facts_.typing.operands.drop_from(first_operand_);
}

}  // namespace graph::llvm
