#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>

#include "llvm/floats.h"
#include "llvm/syntax/skim.h"
#include "llvm/verify/constants.h"

namespace graph::llvm {
namespace {

/// How the type's zero is written.
std::string_view zero_of(const Type& type) {
  if (type.kind == TypeKind::integer && type.size == 1) return "false";
  if (is_integer_or_byte(type)) return "0";
  if (type.kind == TypeKind::floating) return type.size > 64 ? "zeroinitializer" : "0.0";
  if (is_called(type, "token")) return "none";
  return type.kind == TypeKind::pointer ? "null" : "zeroinitializer";
}

void report_literal(const Context& context, const TypedValue& value, std::string_view what,
                    std::string_view advice) {
  context.report.error("constant-type", value.span, "{} is {}, but is used as {}{}",
                       context.quoted(value.span), what, context.spell(value.type), advice);
}

std::string write_zero(const Context& context, const TypedValue& value) {
  const std::string_view zero = zero_of(context.types[value.type]);
  return "; write " + (is_digit(zero[0]) ? std::string(zero) : quote(zero));
}

std::string integer_advice(const Context& context, const TypedValue& value,
                           std::string_view number) {
  const TypeFacts& types = context.types;
  const Type& type = types[value.type];
  if (type.kind == TypeKind::floating && type.size <= 64 && number.find('x') == std::string::npos) {
    const std::uint64_t bits = bits_as_double(number).value_or(0);
    const std::uint64_t nearest = round_to(float_format(type.name.text()), bits);
    if (std::isinf(std::bit_cast<double>(nearest))) return "; it is also too large for that type";
    return nearest == bits ? fmt::format("; write {}.0", number)
                           : fmt::format("; write the nearest value as 0x{:016X}", nearest);
  }
  if (number == "0") return write_zero(context, value);
  if (type.kind == TypeKind::integer) return fmt::format("; write {}", number);
  if (type.kind == TypeKind::pointer)
    return fmt::format("; for that address, write 'inttoptr (i64 {} to {})'", number,
                       context.spell(value.type));
  if (is_vector(type.kind) && types.scalar_kind(value.type) == TypeKind::integer)
    return fmt::format("; list the elements, as in '<{} {}, ...>'",
                       context.spell(types.scalar(value.type)), number);
  return "";
}

/// LLVM drops the high bits of a number that is too large.
void check_range(const Context& context, const TypedValue& value, std::string_view written) {
  const Type& type = context.types[value.type];
  const bool is_negative = written.starts_with('-');
  const std::string_view digits = written.substr(is_negative ? 1 : 0);
  if (type.size == 0 || type.size > 64 || 4 * digits.size() < type.size || !is_number(digits))
    return;
  std::uint64_t magnitude = 0;
  const bool overflows =
      std::from_chars(digits.data(), digits.data() + digits.size(), magnitude).ec != std::errc();
  const std::uint64_t most = UINT64_MAX >> (64 - type.size);
  if (!overflows && magnitude <= (is_negative ? most / 2 + 1 : most)) return;
  context.report.mistake(no_release, "constant-range", value.span,
                         "{} does not fit in {}, so LLVM drops its high bits",
                         context.quoted(value.span), context.spell(value.type));
}

void check_integer(const Context& context, const TypedValue& value) {
  const std::string_view written = context.text(value.span);
  if (written == "true" || written == "false") {
    if (!context.types.is_integer(value.type, 1))
      report_literal(context, value, "i1",
                     integer_advice(context, value, written == "true" ? "1" : "0"));
  } else if (!is_integer_or_byte(context.types[value.type])) {
    report_literal(context, value, "an integer", integer_advice(context, value, written));
  } else {
    check_range(context, value, written);
  }
}

/// LLVM 23 rounds a decimal to its type. Older releases read a double, which the type must hold.
void check_exact(const Context& context, const TypedValue& value, const FloatFormat& format) {
  const std::string_view written = context.text(value.span);
  const bool is_decimal = float_form(written) == FloatForm::decimal;
  const Releases refused_by = is_decimal ? until(22) : all_releases;
  if (format.precision == 0) {
    context.report.refusal(refused_by, "inexact-float", value.span,
                           "a constant of {} must give its bits in hexadecimal, after '0x{}'",
                           format.type, format.letter);
    return;
  }
  std::uint64_t bits = bits_as_double(written).value_or(0);
  const std::uint64_t nearest = round_to(format, bits);
  if (nearest == bits) return;
  if (!is_decimal && format.type == "float" && bits <= UINT32_MAX) {
    bits = std::bit_cast<std::uint64_t>(
        static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(bits))));
    context.report.error(
        "inexact-float", value.span,
        "a float in hexadecimal has the 64 bits of the same double; write 0x{:016X}", bits);
  } else if (std::isinf(std::bit_cast<double>(nearest))) {
    context.report.error("inexact-float", value.span, "{} is too large for {}",
                         context.quoted(value.span), format.type);
  } else {
    context.report.refusal(refused_by, "inexact-float", value.span,
                           "{} cannot hold {} exactly; write the nearest value as 0x{:016X}",
                           format.type, context.quoted(value.span), nearest);
  }
}

void check_float(const Context& context, const TypedValue& value) {
  const Type& type = context.types[value.type];
  const std::string_view written = context.text(value.span);
  const FloatForm form = float_form(written);
  if (type.kind != TypeKind::floating) {
    const bool meant_integer = form == FloatForm::double_bits && type.kind == TypeKind::integer;
    const std::string advice = meant_integer ? fmt::format("; write the integer as u{}", written)
                               : bits_as_double(written) == 0 ? write_zero(context, value)
                                                              : "";
    return report_literal(context, value, "a floating-point number", advice);
  }
  if (form == FloatForm::other || (type.size == 64 && form != FloatForm::own_bits)) return;
  const FloatFormat& format = float_format(type.name.text());
  if (form != FloatForm::own_bits) return check_exact(context, value, format);
  if (written[2] != format.letter)
    report_literal(context, value, "a floating-point number of another type", "");
}

/// LLVM has no escapes but `\\` and two hex digits, so one of C's counts as two bytes.
std::string escape_advice(std::string_view string) {
  constexpr std::string_view letters = "ntr0";
  constexpr std::string_view meanings = {"\n\t\r\0", letters.size()};
  for (std::size_t at = 0; (at = string.find('\\', at)) < string.size() - 2; at += 2) {
    const std::size_t known = letters.find(string[at + 1]);
    if (known == std::string_view::npos ||
        (string[at + 1] == '0' && std::isxdigit(static_cast<unsigned char>(string[at + 2])) != 0))
      continue;
    return fmt::format("; LLVM writes \\{} as \\{}", letters[known], hex_byte(meanings[known]));
  }
  return "";
}

void check_string(const Context& context, const TypedValue& value) {
  const std::string_view text = context.module.text;
  const std::string_view string =
      context.text({skip_trivia(text, value.span.begin + 1), value.span.end});
  StringPool pool;
  const std::size_t bytes = parse_name(string, pool).text().size();
  const Type& type = context.types[value.type];
  if (type.kind != TypeKind::array ||
      !context.types.is_integer(context.types.first_part(value.type), 8)) {
    // LLVM 23 has strings of bytes too.
    if (type.kind == TypeKind::array &&
        context.types.kind(context.types.first_part(value.type)) == TypeKind::byte)
      return;
    context.report.error(
        "constant-type", value.span, "this string is [{} x i8], but is used as {}{}", bytes,
        context.spell(value.type),
        type.kind == TypeKind::pointer ? "; put it in a global constant, and use that global's name"
                                       : "");
    return;
  }
  if (type.size == bytes) return;
  Span place = value.span;
  if (context.text(value.type_span).starts_with('[')) {
    place.begin = skip_trivia(text, value.type_span.begin + 1);
    place.end = static_cast<Offset>(text.find_first_not_of("0123456789", place.begin));
  }
  context.report.error("string-size", place, "the string has {}, not {}{}", counted(bytes, "byte"),
                       type.size, escape_advice(string));
}

void check_null(const Context& context, const TypedValue& value) {
  const Type& type = context.types[value.type];
  const bool is_none = context.text(value.span) == "none";
  if (is_none ? !is_called(type, "token") : type.kind != TypeKind::pointer)
    report_literal(context, value, is_none ? "a token" : "a pointer", write_zero(context, value));
}

/// For the constants that nearly any type has.
void check_placeholder(const Context& context, const TypedValue& value) {
  const Type& type = context.types[context.types.body(value.type)];
  const Releases refused_by = type.kind == TypeKind::function ? all_releases
                              : is_called(type, "opaque")     ? since(21)
                                                              : no_release;
  if (refused_by)
    context.report.refusal(refused_by, "constant-type", value.span, "the type {} has no values",
                           context.spell(value.type));
  else
    context.check_defined_before(value.type, value.span, since(21));
}

}  // namespace

void check_literal(const Context& context, const TypedValue& value) {
  if (!context.types.is_known(value.type)) return;
  switch (value.kind) {
    case OperandKind::integer:
      return check_integer(context, value);
    case OperandKind::floating:
      return check_float(context, value);
    case OperandKind::string:
      return check_string(context, value);
    case OperandKind::null:
      return check_null(context, value);
    case OperandKind::zero:
    case OperandKind::undefined:
    case OperandKind::poison:
      return check_placeholder(context, value);
    case OperandKind::assembly:
      if (value.role != Role::callee)
        context.report.error("constant-type", value.span, "inline assembly can only be called");
      return;
    default:
      return;
  }
}

}  // namespace graph::llvm
