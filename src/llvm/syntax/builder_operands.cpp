// The Builder's calls for types, operands and the parts of particular instructions.
#include <algorithm>

#include "llvm/syntax/builder.h"
#include "llvm/words.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

bool is_function(TypeKind kind) {
  return kind == TypeKind::function || kind == TypeKind::void_function;
}

/// What a call yields, given the type before its callee.
Type result_of_call(Type type) {
  if (is_function(type.kind)) return inner_type(type);
  // Before 3.7 this was the callee's type; since then it is the result's.
  const bool ambiguous = type.kind == TypeKind::pointer &&
                         (is_function(type.inner_kind) || type.inner_kind == TypeKind::named);
  return ambiguous ? unknown_type : type;
}

}  // namespace

Type Builder::named_type(Span name) {
  Type type = simple_type(TypeKind::named);
  if (depth_ == Depth::rules) {
    const Mention& used = draft_.type_uses.emplace_back(mention(name));
    type.key = static_cast<std::uint32_t>(used.name.hash());
  }
  return type;
}

Type Builder::sequence(TypeKind kind, Span size, Type item) {
  // A size in hex or with a sign is too rare to work out.
  const bool decimal = is_number(text(size));
  return decimal ? sequence_of(kind, decimal_value(text(size)), item) : unknown_type;
}

void Builder::expect_times(Span word) {
  if (text(word) != "x") reject(word, "expected 'x' after the size, found " + quote(text(word)));
}

void Builder::reject(Span span, const std::string& message) {
  draft_.diagnostics.error("syntax", span, "{}", message);
  is_broken_ = true;
}

OperandId Builder::record_operand(Span name, Scope scope, Use use) {
  if (depth_ == Depth::rules) facts_.typing.operands.add(simple_type(TypeKind::none));
  return function_.operands.add({mention(name), scope, use});
}

Value Builder::value_at(Span span) {
  const char sigil = draft_.module.text[span.begin];
  if (sigil == '%') return local(span);
  return sigil == '@' ? global(span) : no_name;
}

void Builder::state_type(Type type, Value value) {
  if (value.operand == no_id<OperandId>) return;
  // A name inside a constant expression already has its own type.
  Type& stated = facts_.typing.operands[value.operand];
  if (stated.kind == TypeKind::none) stated = type;
}

void Builder::demand(Demand::Kind kind, Type found, Span span, Type wanted, Span value) {
  if (depth_ == Depth::rules)
    facts_.typing.demands.push_back(
        {kind, function_.instructions.next_id(), found, wanted, span, value});
}

Operation Builder::compare(Opcode opcode, Span predicate, Type type, Value second) {
  const WordList known = predicates_of(opcode);
  if (!contains(known, text(predicate)))
    reject(predicate, fmt::format("{} is no predicate of {}, which takes: {}",
                                  quote(text(predicate)), info(opcode).spelling, known));
  typed(type, second);
  const bool scalar = type.kind > TypeKind::unknown && type.kind < TypeKind::named;
  return {opcode, scalar ? boolean_type : unknown_type};
}

Operation Builder::cast(Opcode opcode, TypedValue from, Type to) {
  if (opcode == Opcode::bitcast || opcode == Opcode::addrspacecast) use_as(from.value, Use::offset);
  return {opcode, to};
}

Operation Builder::allocate(Opcode opcode, Span type) {
  type.end = std::max(type.end, allocation_size_.end);  // an earlier alloca's ends before this one
  if (depth_ != Depth::flow) facts_.allocations.push_back({function_.instructions.next_id(), type});
  return {opcode, pointer_type};
}

Type Builder::load(Type type, Value pointer) {
  draft_.has_explicit_types = true;
  use_as(pointer, Use::load);
  return type;
}

Type Builder::element_pointer(TypedValue base, Type result) {
  draft_.has_explicit_types = true;
  use_as(base.value, Use::offset);
  return base.type.kind == TypeKind::pointer ? result : unknown_type;
}

void Builder::old_style_pointer(Type type, Span type_span, Value pointer, Use use) {
  draft_.has_old_pointers = true;
  const bool typed_pointer = type.kind == TypeKind::pointer && type.inner_kind != TypeKind::none;
  if (!typed_pointer && type.kind != TypeKind::named && type.kind != TypeKind::vector)
    reject(Span::at(type_span.end),
           "expected two types, the value's and then the pointer's, as in 'i32, ptr %p'");
  typed(type, pointer);
  use_as(pointer, use);
}

Type Builder::incoming(Type type, Value value, Span value_span, Span block) {
  if (depth_ != Depth::rules) return type;
  typed(type, value);
  const bool is_name = value.operand != no_id<OperandId> &&
                       function_.operands[value.operand].mention.span.begin == value_span.begin;
  facts_.typing.incoming.push_back({function_.instructions.next_id(),
                                    is_name ? value.operand : no_id<OperandId>, value_span,
                                    mention(block)});
  return type;
}

/// Compilers copy, clear, locate and mark variables with calls that keep no address.
void Builder::classify_arguments(std::string_view callee) {
  const bool copies = callee.starts_with("@llvm.memcpy") || callee.starts_with("@llvm.memmove");
  if (copies || callee.starts_with("@llvm.memset")) use_as(arguments_[0], Use::store);
  if (copies && arguments_.size() > 1) use_as(arguments_[1], Use::load);
  if (callee.starts_with("@llvm.threadlocal.address")) use_as(arguments_[0], Use::offset);
  if (callee.starts_with("@llvm.lifetime."))
    for (const Value argument : arguments_) use_as(argument, Use::marker);
}

Type Builder::call(Type type, Span type_span, Value callee, Span callee_span) {
  // Inline assembly calls nothing, and notes for the debugger and the optimiser run no code.
  const std::string_view written = text(callee_span);
  is_debug_note_ = written.starts_with("@llvm.dbg.");
  is_call_ =
      !written.starts_with("asm") && !is_debug_note_ && !written.starts_with("@llvm.lifetime.");
  typed(pointer_type, callee);
  if (!written.starts_with("getelementptr")) use_as(callee, Use::call);
  if (!arguments_.empty()) classify_arguments(written);
  const Type result = result_of_call(type);
  if (result.kind == TypeKind::unknown || result.kind == TypeKind::named) {
    const bool direct = written.starts_with('@');
    call_ = {{}, type, leading_name(type, type_span), direct ? mention(callee_span).name : Name()};
  }
  return result;
}

void Builder::successor(Span label, EdgeKind kind, Span case_value) {
  function_.successors.add({mention(label), case_value, kind});
}

void Builder::branch(Branches targets) {
  successor(targets.if_true, EdgeKind::if_true);
  successor(targets.if_false, EdgeKind::if_false);
}

Type Builder::switch_default(Type type, Span type_span, Span label) {
  demand(Demand::switched, type, type_span);
  successor(label, EdgeKind::switch_default);
  return type;
}

Type Builder::switch_case(Type switched, Type type, Span type_span, Span value, Span label) {
  demand(Demand::switch_case, type, type_span, switched, value);
  successor(label, EdgeKind::switch_case, value);
  return switched;
}

Operation Builder::catch_switch(Opcode opcode) {
  // LLVM lists the unwind target first, though it is written last.
  auto& all = function_.successors;
  if (all.back().kind == EdgeKind::unwind)
    std::rotate(all.begin() + index_of(first_successor_), all.end() - 1, all.end());
  return {opcode, simple_type(TypeKind::token)};
}

}  // namespace graph::llvm
