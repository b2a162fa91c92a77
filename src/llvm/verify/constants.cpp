#include "llvm/verify/constants.h"

#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

struct Brackets {
  TypeKind kind;
  std::string_view noun;
  std::string_view spelling;
};

/// In the order of CompositeKind.
constexpr std::array<Brackets, 4> brackets = {{
    {TypeKind::array, "an array", "[ ]"},
    {TypeKind::vector, "a vector", "< >"},
    {TypeKind::structure, "a struct", "{ }"},
    {TypeKind::packed_structure, "a packed struct", "<{ }>"},
}};

Span first_byte(Span span) { return {span.begin, span.begin + 1}; }

void check_member(const Context& context, const TypedValue& part, TypeId wanted, TypeId whole) {
  const Releases refused_by = context.types.difference(part.type, wanted);
  if (!refused_by) return;
  Diagnostic& fault = context.mismatch(refused_by, "constant-type", part.span_with_type(),
                                       "this is {}, but {} has {} here", context.spell(part.type),
                                       context.spell(whole), context.spell(wanted));
  if (context.types.kind(whole) == TypeKind::named)
    fault.add_note(context.types.definition(whole), "the type is defined here");
}

void check_aggregate(const Context& context, const Brackets& written, const TypedValue& whole,
                     std::span<const TypedValue> parts) {
  const TypeFacts& types = context.types;
  const TypeKind kind = types.kind(types.body(whole.type));
  if (kind != written.kind) {
    std::string advice;
    for (const Brackets& other : brackets)
      if (other.kind == kind) advice = fmt::format("; write it in '{}'", other.spelling);
    context.report.error("constant-type", first_byte(whole.span), "this is {}, but is used as {}{}",
                         written.noun, context.spell(whole.type), advice);
    return;
  }
  if (parts.size() != types.member_count(whole.type)) {
    const std::string_view noun = is_structure(kind) ? "field" : "element";
    context.report.error("constant-type", first_byte(whole.span), "this has {}, but {} has {}",
                         counted(parts.size(), noun), context.spell(whole.type),
                         types.member_count(whole.type));
    return;
  }
  if (!parts.empty() &&
      !context.check_defined_before(whole.type, first_byte(whole.span), all_releases))
    return;
  // Where one element of an array has another type, the rest most likely have it too.
  const std::size_t faults = context.report.diagnostics().all().size();
  for (std::size_t i = 0; i < parts.size(); ++i)
    if (is_structure(kind) || context.report.diagnostics().all().size() == faults)
      check_member(context, parts[i], types.member(whole.type, i), whole.type);
}

void check_splat(const Context& context, const TypedValue& whole, const TypedValue& element) {
  if (context.types.is_vector(whole.type))
    return check_member(context, element, context.types.first_part(whole.type), whole.type);
  context.report.error("constant-type", whole.span, "a splat is a vector, but is used as {}",
                       context.spell(whole.type));
}

void check_is_pointer(const Context& context, const TypedValue& whole) {
  const TypeId pointee = context.types.pointee(whole.type);
  if (context.types.kind(whole.type) != TypeKind::pointer)
    context.report.error("constant-type", whole.span, "this is a pointer, but is used as {}",
                         context.spell(whole.type));
  else if (pointee != unknown_type && !context.types.is_integer(pointee, 8))
    context.report.mistake(context.types.typed_releases(), "pointee-mismatch", whole.span,
                           "this is i8*, but is used as {}", context.spell(whole.type));
}

void check_addressed_block(const Context& context, const Mention& owner, const Mention& label) {
  const GlobalId global = context.globals.find(owner.name);
  if (global == no_id<GlobalId>) return;
  const FunctionId body = context.module.globals[global].body;
  if (body == no_id<FunctionId>) {
    context.report.error("block-address", owner.span, "{} has no body, and so no blocks",
                         quote_global(owner.name));
    return;
  }
  const Function& function = context.module.functions[body];
  if (function.is_skipped) return;
  const BlockId block = context.addressed_blocks.find(body, label.name);
  if (block == no_id<BlockId>)
    context.report.error("undefined-label", label.span, "{} has no block {}",
                         quote_global(owner.name), quote_local(label.name));
  else if (block == BlockId{})
    context.report.error("block-address", label.span,
                         "nothing may branch to the entry block, so it has no address");
}

void check_expression(const Context& context, const Composite& expression, OperandReader& reader) {
  const std::size_t errors = context.report.error_count();
  apply_rule(context, {reader.read(expression), reader});
  const TypedValue whole = reader[expression.operand];
  if (context.report.error_count() == errors)
    context.compare(expression.result, whole.type, "constant-type", whole.span,
                    "this expression is {}, but is used as {}");
}

}  // namespace

void check_composite(const Context& context, const Composite& composite, OperandReader& reader) {
  if (composite.kind == CompositeKind::expression)
    return check_expression(context, composite, reader);
  const TypedValue whole = reader[composite.operand];
  if (!context.types.is_known(whole.type)) return;
  const std::span<const TypedValue> parts = reader.direct_parts(composite.operand);
  switch (composite.kind) {
    case CompositeKind::splat:
      return check_splat(context, whole, parts[0]);
    case CompositeKind::ptrauth:
      return check_is_pointer(context, whole);
    case CompositeKind::block_address:
      check_is_pointer(context, whole);
      return check_addressed_block(context, reader.operand(parts[0].id).mention,
                                   reader.operand(parts[1].id).mention);
    default:
      return check_aggregate(context, brackets[static_cast<std::size_t>(composite.kind)], whole,
                             parts);
  }
}

}  // namespace graph::llvm
