// The rules for arithmetic and comparisons.
#include <array>

#include "llvm/verify/rules.h"
#include "llvm/words.h"

namespace graph::llvm {
namespace {

struct Counterparts {
  WordList for_integers;
  std::string_view for_floats;
};

constexpr std::array counterparts = {
    Counterparts{"add", "fadd"},       Counterparts{"sub", "fsub"},
    Counterparts{"mul", "fmul"},       Counterparts{"sdiv udiv", "fdiv"},
    Counterparts{"srem urem", "frem"}, Counterparts{"icmp", "fcmp"},
};

/// What to write in place of an opcode that does not suit a kind of operand.
std::string opcode_advice(const Site& site, TypeKind kind) {
  if (site.opcode == Opcode::fneg && kind == TypeKind::integer)
    return "; for integers, use 'sub' from 0";
  for (const auto& [for_integers, for_floats] : counterparts) {
    if (kind == TypeKind::floating && contains(for_integers, site.name()))
      return fmt::format("; use '{}' for floating-point numbers", for_floats);
    if (kind != TypeKind::integer || for_floats != site.name()) continue;
    const std::size_t gap = for_integers.find(' ');
    return gap == std::string_view::npos
               ? fmt::format("; use '{}' for integers", for_integers)
               : fmt::format("; use '{}' or '{}' for integers", for_integers.substr(0, gap),
                             for_integers.substr(gap + 1));
  }
  if (kind == TypeKind::pointer && site.opcode == Opcode::fcmp) return "; use 'icmp' for pointers";
  if (kind == TypeKind::pointer)
    return "; 'getelementptr' moves a pointer, and 'load' gives what it points to";
  return kind == TypeKind::floating ? "; 'bitcast' gives the bits as an integer" : "";
}

void check_operands(const Context& context, const Site& site, bool suits, std::string_view wanted) {
  const TypedValue& first = site.operands[0];
  if (first.type == unknown_type) return;
  if (!suits) {
    context.report.error("operand-type", site.opcode_span(), "'{}' takes {}, not {}{}", site.name(),
                         wanted, context.spell(first.type),
                         opcode_advice(site, context.types.scalar_kind(first.type)));
    return;
  }
  // Only in a constant expression does the second operand have a type of its own.
  context.compare(site.operands.back().type, first.type, "type-mismatch",
                  site.operands.back().span_with_type(), "this operand is {}, but the first is {}");
}

/// Fast-math flags suit floats, and arrays or structs of them.
bool holds_floats(const TypeFacts& types, TypeId type) {
  while (types.kind(type) == TypeKind::array) type = types.first_part(type);
  const std::span<const TypeId> fields = types.parts(type);
  if (is_structure(types.kind(type)) &&
      std::adjacent_find(fields.begin(), fields.end(), std::not_equal_to()) == fields.end())
    type = types.first_part(type);
  return types.scalar_kind(type) == TypeKind::floating;
}

}  // namespace

void check_integer_arithmetic(const Context& context, const Site& site) {
  const TypeKind kind = context.types.scalar_kind(site.operands[0].type);
  check_operands(context, site, kind == TypeKind::integer, "integers");
}

void check_float_arithmetic(const Context& context, const Site& site) {
  const TypeKind kind = context.types.scalar_kind(site.operands[0].type);
  check_operands(context, site, kind == TypeKind::floating, "floating-point numbers");
}

void check_comparison(const Context& context, const Site& site) {
  if (site.opcode == Opcode::fcmp) return check_float_arithmetic(context, site);
  const TypeKind kind = context.types.scalar_kind(site.operands[0].type);
  check_operands(context, site,
                 kind == TypeKind::integer || kind == TypeKind::pointer || kind == TypeKind::byte,
                 "integers or pointers");
}

void check_fast_math(const Context& context, const Site& site, TypeId result) {
  const Offset end_of_flags =
      site.own_type.span.empty() ? site.operands[0].span.begin : site.own_type.span.begin;
  for (const Word& word : site.words) {
    if (word.span.begin > end_of_flags || !contains(GRAPH_FAST_MATH, context.text(word.span)))
      continue;
    const Releases refused_by = !holds_floats(context.types, result)       ? all_releases
                                : is_structure(context.types.kind(result)) ? until(19)
                                                                           : no_release;
    context.report.refusal(refused_by, "wrong-flag", word.span,
                           "{} is for floating-point results, and this one is {}",
                           context.quoted(word.span), context.spell(result));
    return;
  }
}

}  // namespace graph::llvm
