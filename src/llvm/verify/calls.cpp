// The rules for calls.
#include "llvm/verify/calls.h"

namespace graph::llvm {
namespace {

/// How a call differs from a function's type.
struct Difference {
  Releases seen_by;  // only some see that pointers point to different types
  Span span = {};
  std::string message = {};
};

/// `owner` is what has the type, such as "'@f'".
Difference compare_argument(const Context& context, const TypedValue& argument, TypeId parameter,
                            std::string_view owner) {
  const bool is_wrapped = is_metadata(argument);
  const Releases seen_by = !is_wrapped ? context.types.difference(argument.type, parameter)
                           : is_called(context.types[parameter], "metadata") ? no_release
                                                                             : all_releases;
  if (!seen_by) return {};
  const bool is_name = argument.kind <= OperandKind::global && !is_wrapped;
  return {seen_by, argument.span_with_type(),
          fmt::format("this argument is {}, but {} takes {} here{}",
                      is_wrapped ? "metadata" : context.spell(argument.type), owner,
                      context.spell(parameter),
                      is_name ? conversion_advice(context, argument.type, parameter) : "")};
}

Difference compare_arguments(const Context& context, const Call& call, TypeId function,
                             std::string_view owner) {
  const std::span<const TypeId> parameters = context.types.parts(function).subspan(1);
  const bool is_variadic = context.types[function].is_variadic;
  const std::size_t count = call.arguments.size();
  if (count < parameters.size() || (count > parameters.size() && !is_variadic))
    return {
        all_releases,
        count > parameters.size() ? call.arguments[parameters.size()].span_with_type()
                                  : call.callee.span,
        fmt::format("{} takes {}{}, but this call passes {}", owner, is_variadic ? "at least " : "",
                    counted(parameters.size(), "argument"), count)};
  Difference worst;
  for (std::size_t i = 0; i < parameters.size() && worst.seen_by != all_releases; ++i)
    if (Difference next = compare_argument(context, call.arguments[i], parameters[i], owner);
        !worst.seen_by.includes(next.seen_by))
      worst = std::move(next);
  return worst;
}

Difference compare_with_callee(const Context& context, const Call& call, TypeId function) {
  const TypeFacts& types = context.types;
  const Span type_span = call.site.own_type.span;
  const bool is_name = call.callee.kind <= OperandKind::global;
  const std::string owner = is_name ? context.quoted(call.callee.span) : "the callee";
  if (call.stated_type != unknown_type)
    return {types.difference(call.stated_type, function), type_span,
            fmt::format("this call gives the type {}, but {} has the type {}",
                        context.spell(call.stated_type), owner, context.spell(function))};
  if (types.pointee(call.result) == function)
    return {all_releases, type_span,
            fmt::format("since LLVM 3.7 a call gives its function's type with no '*', and this "
                        "makes the result a pointer; write '{}'",
                        context.spell(function))};
  if (types[function].is_variadic)
    return {all_releases, type_span,
            fmt::format("{} is variadic, so a call must give its whole type; "
                        "write '{}' here",
                        owner, context.spell(function))};
  Difference arguments = compare_arguments(context, call, function, owner);
  const Releases sees_result = types.difference(call.result, types.first_part(function));
  if (arguments.seen_by.includes(sees_result)) return arguments;
  return {
      sees_result, type_span,
      fmt::format("this call gives the result as {}, but {} returns {}", context.spell(call.result),
                  owner, context.spell(types.first_part(function)))};
}

/// The function type of what is called, if the module tells it.
TypeId type_of_callee(const Context& context, const Call& call) {
  if (call.declaration != nullptr) return call.declaration->type.id;
  if (call.site.callee != no_id<GlobalId> && is_variable(context.module.globals[call.site.callee]))
    return context.module.globals[call.site.callee].type.id;
  return context.types.pointee(call.site.callee_type);
}

/// A compiler calls a function by another type on purpose: for C with no prototype, for Fortran's
/// implicit interfaces, and for Objective-C's messages.
bool may_be_on_purpose(const Context& context, TypeId function) {
  return context.parsed.is_from_compiler ||
         (context.types[function].is_variadic && context.types.parts(function).size() == 1);
}

/// With opaque pointers LLVM allows any call of any function, and the behaviour is then undefined.
void check_callee(const Context& context, const Call& call, Releases always_refused_by) {
  const TypeFacts& types = context.types;
  const TypeId function = type_of_callee(context, call);
  if (!types.is_known(function)) return;
  if (types.kind(function) != TypeKind::function) {
    if (context.parsed.is_from_compiler && !context.report.concerns(types.typed_releases())) return;
    context.report.mistake(
        types.typed_releases(), "pointee-mismatch", call.callee.span,
        "the callee points to {}, not to a function{}", context.spell(function),
        types.kind(function) == TypeKind::pointer ? "; load the pointer first" : "");
    return;
  }
  if (has_type(types, call, function)) return;
  const Difference difference = compare_with_callee(context, call, function);
  const Releases refused_by = difference.seen_by & (types.typed_releases() | always_refused_by);
  if (!difference.seen_by) return;
  const std::string_view kind = Context::kind_of_mismatch(difference.seen_by, "call-mismatch");
  Diagnostic& fault =
      may_be_on_purpose(context, function)
          ? context.report.refusal(refused_by, kind, difference.span, "{}", difference.message)
          : context.report.mistake(refused_by, kind, difference.span, "{}", difference.message);
  if (call.declaration != nullptr) fault.add_note(call.declaration->mention.span, "declared here");
}

/// Returns false after an error.
bool check_stated_type(const Context& context, const Call& call) {
  if (call.stated_type == unknown_type) return true;
  const Difference difference =
      compare_arguments(context, call, call.stated_type, "the call's own type");
  if (difference.seen_by)
    context
        .mismatch(difference.seen_by, "call-arguments", difference.span, "{}", difference.message)
        .add_note(call.site.own_type.span, "the type is given here");
  return !context.report.is_error(difference.seen_by);
}

/// Returns false after an error.
bool check_no_metadata(const Context& context, const Call& call) {
  const auto wrong = std::find_if(call.arguments.begin(), call.arguments.end(), is_metadata);
  if (wrong == call.arguments.end()) return true;
  context.report.refusal(since(4), "call-arguments", wrong->span_with_type(),
                         "only an intrinsic can take metadata");
  return !context.report.is_error(since(4));
}

void check_must_tail(const Context& context, const Call& call, Span word) {
  const Function& function = *call.site.function;
  const Block& block = function.blocks[function.def_use->block_of[call.site.instruction]];
  for (const InstructionId id :
       IdRange<InstructionId>{call.site.instruction, block.instructions.last}) {
    const Instruction& next = function.instructions[id];
    if (next.is_broken || opcode_of(next) == Opcode::ret) break;
    if (id == call.site.instruction || next.is_debug_note || opcode_of(next) == Opcode::bitcast)
      continue;
    context.report.error("tail-call", word, "a 'musttail' call must come just before a 'ret'")
        .add_note(next.span, "this follows it");
    return;
  }
  if (context.types.difference(call.result, function.types->result.id) == all_releases)
    context.report.error("tail-call", word,
                         "a 'musttail' call must return what its function does, {}, not {}",
                         context.spell(function.types->result.id), context.spell(call.result));
}

Call read_call(const Context& context, const Site& site) {
  Call call{site, site.operands[0], site.operands.subspan(1), site.own_type.id};
  for (const Word& word : site.words)
    while (word.kind == WordKind::bundle && !call.arguments.empty() &&
           call.arguments.back().span.begin > word.span.begin)
      call.arguments = call.arguments.first(call.arguments.size() - 1);
  if (context.types.kind(call.result) == TypeKind::function)
    call.stated_type = std::exchange(call.result, context.types.first_part(call.result));
  if (call.callee.kind != OperandKind::global) return call;
  call.name = site.reader.operand(call.callee.id).mention.name;
  if (site.callee != no_id<GlobalId> &&
      context.module.globals[site.callee].kind == GlobalKind::function &&
      context.types.is_known(context.module.globals[site.callee].type.id))
    call.declaration = &context.module.globals[site.callee];
  return call;
}

}  // namespace

bool has_type(const TypeFacts& types, const Call& call, TypeId function) {
  if (call.stated_type != unknown_type) return call.stated_type == function;
  const std::span<const TypeId> parts = types.parts(function);
  return !types[function].is_variadic && parts[0] == call.result &&
         std::equal(parts.begin() + 1, parts.end(), call.arguments.begin(), call.arguments.end(),
                    [](TypeId parameter, const TypedValue& argument) {
                      return parameter == argument.type && !is_metadata(argument);
                    });
}

void check_call(const Context& context, const Site& site) {
  const Call call = read_call(context, site);
  const std::size_t errors = context.report.error_count();
  if (!check_stated_type(context, call)) return;
  if (call.callee.kind == OperandKind::assembly) return check_constraints(context, call);
  if (!is_intrinsic(call.name) && !check_no_metadata(context, call)) return;
  const std::optional<Releases> refused_by =
      is_intrinsic(call.name) ? check_intrinsic(context, call) : no_release;
  if (refused_by) check_callee(context, call, *refused_by);
  if (context.report.error_count() == errors) check_fast_math(context, site, call.result);
  // LLVM may replace the call of an intrinsic before it verifies the module.
  if (is_intrinsic(call.name)) return;
  for (const Word& word : site.words)
    if (word.kind == WordKind::tail && context.text(word.span) == "musttail" &&
        context.report.error_count() == errors)
      check_must_tail(context, call, word.span);
}

}  // namespace graph::llvm
