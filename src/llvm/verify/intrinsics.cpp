// The signatures of the intrinsics that front ends write by hand.
#include <array>
#include <unordered_map>

#include "llvm/verify/calls.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

/// A signature lists the result and then the parameters. Beside `void`, `ptr` and types such as
/// `i8`, it has these: `iN` is any integer; `I` and `F` are an integer and a float, or vectors of
/// them, and are the same type wherever they stand; `J` is another `I`; `_` is what
/// LLVM drops as it reads the call. An argument with a `!` must be a constant.
struct Signature {
  WordList names;
  WordList types;
  Releases releases = all_releases;  // that take this form
  Releases known_to = all_releases;  // to the others the name means nothing, so any type will do
};

constexpr auto signatures = std::to_array<Signature>({
    {"memcpy memmove", "void ptr ptr iN i1!", since(7)},
    {"memcpy memmove", "void ptr ptr iN _ i1!"},
    {"memset", "void ptr i8 iN i1!", since(7)},
    {"memset", "void ptr i8 iN _ i1!"},
    {"lifetime.start lifetime.end", "void i64! ptr", until(21)},
    {"lifetime.start lifetime.end", "void ptr", since(22)},
    {"lifetime.start lifetime.end", "_ _ ptr", since(22)},
    {"va_start va_end stackrestore", "void ptr"},
    {"va_copy", "void ptr ptr"},
    {"stacksave", "ptr"},
    {"trap debugtrap donothing", "void"},
    {"assume", "void i1"},

    {"sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow "
     "smul.with.overflow umul.with.overflow",
     "{I,i1} I I"},
    {"smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat expect", "I I I"},
    {"ctpop bswap bitreverse", "I I"},
    {"abs ctlz cttz", "I I i1!"},
    {"ctlz cttz", "I I"},
    {"fshl fshr", "I I I I"},
    {"scmp ucmp", "J I I", all_releases, since(19)},

    {"sqrt sin cos exp exp2 log log2 log10 fabs floor ceil trunc rint nearbyint round roundeven "
     "canonicalize",
     "F F"},
    {"exp10", "F F", all_releases, since(18)},
    {"tan asin acos atan sinh cosh tanh", "F F", all_releases, since(19)},
    {"pow minnum maxnum minimum maximum copysign", "F F F"},
    {"atan2 minimumnum maximumnum", "F F F", all_releases, since(20)},
    {"fma fmuladd", "F F F F"},
    {"powi", "F F I"},
    {"ldexp", "F F I", all_releases, since(17)},
    {"lround llround lrint llrint fptosi.sat fptoui.sat", "I F"},
});

/// As LLVM reads a call of an intrinsic whose name starts with one of these, it may rewrite the
/// call whatever the declaration says.
bool may_be_rewritten(std::string_view name) {
  WordList prefixes =
      "aarch64. amdgcn. arm. nvvm. riscv. wasm. x86. annotation convert. coro.end dbg. "
      "experimental.stepvector experimental.vector. flt.rounds invariant. masked.gather "
      "masked.load "
      "masked.scatter masked.store objectsize prefetch ptr.annotation stackprotectorcheck "
      "var.annotation vector.splice";
  name.remove_prefix(name.find('.') + 1);
  while (!prefixes.empty())
    if (name.starts_with(take_word(prefixes))) return true;
  return false;
}

/// Whether a part of a name stands for a type, as the `p0` and `i64` of `llvm.memset.p0.i64` do.
bool is_type_suffix(std::string_view part) {
  const std::size_t digit = part.find_first_of("0123456789");
  return digit != std::string_view::npos && contains("i f bf p v nxv ppcf", part.substr(0, digit));
}

/// Such as `memset` for `llvm.memset.p0.i64`.
std::string_view stem_of(std::string_view name) {
  std::string_view stem = name.substr(name.find('.') + 1);
  for (std::size_t dot = 0;
       (dot = stem.rfind('.')) != std::string_view::npos && is_type_suffix(stem.substr(dot + 1));)
    stem = stem.substr(0, dot);
  return stem;
}

using Forms = std::vector<const Signature*>;

/// Null for an intrinsic that is not in the table.
const Forms* forms_of(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, Forms> forms;
    for (const Signature& signature : signatures)
      for (const std::string_view each : split_words(signature.names))
        forms[each].push_back(&signature);
    return forms;
  }();
  const std::string_view stem = stem_of(name);
  const auto found = by_name.find(stem);
  if (found == by_name.end()) return nullptr;
  // With a suffix, the name of an intrinsic that has only one type means nothing to LLVM.
  const bool has_one_type =
      found->second.front()->types.find_first_of("IFNp") == std::string_view::npos;
  return has_one_type && !name.ends_with(stem) ? nullptr : &found->second;
}

class SignatureMatch {
 public:
  SignatureMatch(const Context& context, const Call& call, const Signature& signature)
      : types_(context.types) {
    WordList rest = signature.types;
    const std::string_view result = take_word(rest);
    for (const TypedValue& argument : call.arguments) {
      std::string_view pattern = take_word(rest);
      if (pattern.empty()) return;
      const bool is_immediate = pattern.ends_with('!');
      pattern.remove_suffix(is_immediate ? 1 : 0);
      if (wrong_type_ == nullptr && (is_metadata(argument) || !fits(pattern, argument.type)))
        wrong_type_ = &argument;
      if (is_immediate && argument.kind != OperandKind::integer &&
          argument.kind != OperandKind::zero && argument.kind != OperandKind::expression)
        not_constant_ = &argument;
    }
    has_right_count_ = rest.empty();
    has_right_types_ = has_right_count_ && wrong_type_ == nullptr && fits(result, call.result);
  }

  [[nodiscard]] bool has_right_count() const { return has_right_count_; }
  [[nodiscard]] bool has_right_types() const { return has_right_types_; }
  [[nodiscard]] const TypedValue* wrong_type() const { return wrong_type_; }
  [[nodiscard]] const TypedValue* not_constant() const { return not_constant_; }

 private:
  bool binds(TypeId& variable, TypeKind kind, TypeId type) {
    if (variable == unknown_type) variable = type;
    return types_.scalar_kind(type) == kind && variable == type;
  }

  bool fits_overflow(TypeId type) {
    const std::span<const TypeId> fields = types_.parts(types_.body(type));
    return is_structure(types_.kind(types_.body(type))) && fields.size() == 2 &&
           fields[0] == integer_ && types_.is_integer(types_.scalar(fields[1]), 1) &&
           types_.have_same_length(fields[0], fields[1]);
  }

  bool fits(std::string_view pattern, TypeId type) {
    if (pattern == "_") return true;
    if (pattern == "void") return type == void_type;
    if (pattern == "ptr") return types_.kind(type) == TypeKind::pointer;
    if (pattern == "iN") return types_.kind(type) == TypeKind::integer;
    if (pattern == "I") return binds(integer_, TypeKind::integer, type);
    if (pattern == "J") return types_.scalar_kind(type) == TypeKind::integer;
    if (pattern == "F") return binds(float_, TypeKind::floating, type);
    if (pattern == "{I,i1}") return fits_overflow(type);
    return types_.is_integer(type, leading_number(pattern.substr(1)));
  }

  const TypeFacts& types_;
  TypeId integer_ = unknown_type;
  TypeId float_ = unknown_type;
  const TypedValue* wrong_type_ = nullptr;
  const TypedValue* not_constant_ = nullptr;
  bool has_right_count_ = false;
  bool has_right_types_ = false;
};

/// Such as "F (F, F), where F is a floating-point type".
std::string describe(const Signature& signature) {
  std::vector<std::string_view> parts = split_words(signature.types);
  if (parts[0] == "_") parts[0] = "void";
  std::string text = parts[0] == "{I,i1}" ? "{ I, i1 } (" : fmt::format("{} (", parts[0]);
  for (std::size_t i = 1; i < parts.size(); ++i)
    text += fmt::format("{}{}", i > 1 ? ", " : "",
                        parts[i] == "_" ? "iN" : parts[i].substr(0, parts[i].find('!')));
  text += ')';
  const bool has_integer = contains(signature.types, "I");
  if (has_integer) text += ", where I is an integer type";
  if (contains(signature.types, "F"))
    text += has_integer ? " and F a floating-point type" : ", where F is a floating-point type";
  return text;
}

/// Reports the call as the form that the user most likely meant: one of the right length.
void report_mismatch(const Context& context, const Call& call, const Forms& forms,
                     Releases refused_by) {
  const auto rank = [&](const Signature* form) {
    return std::pair(context.report.concerns(form->releases & refused_by),
                     SignatureMatch(context, call, *form).has_right_count());
  };
  const Signature& meant = **std::max_element(forms.begin(), forms.end(),
                                              [&](auto* a, auto* b) { return rank(a) < rank(b); });
  const SignatureMatch match(context, call, meant);
  if (match.has_right_types() && match.not_constant() != nullptr) {
    context.report.refusal(refused_by, "intrinsic-signature", match.not_constant()->span,
                           "this argument of {} must be a constant number",
                           quote_global(call.name));
    return;
  }
  const TypedValue* const wrong = match.has_right_count() ? match.wrong_type() : nullptr;
  const std::string found = wrong != nullptr ? "this argument is " + context.spell(wrong->type)
                            : match.has_right_count()
                                ? "this call gives the result as " + context.spell(call.result)
                                : "this call passes " + counted(call.arguments.size(), "argument");
  Diagnostic& fault = context.report.refusal(
      refused_by, "intrinsic-signature",
      wrong != nullptr ? wrong->span_with_type() : call.callee.span,
      "{}, but LLVM gives {} the type {}", found, quote_global(call.name), describe(meant));
  if (call.declaration == nullptr || !has_type(context.types, call, call.declaration->type.id))
    return;
  fault.add_note(call.declaration->mention.span,
                 "the declaration and all its calls need to change");
  fault.concerns_all_functions = true;
}

bool may_be_variadic(const Context& context, const Function& function) {
  const TypeId type = context.module.globals[context.globals.find(function.mention.name)].type.id;
  return context.types.kind(type) != TypeKind::function || context.types[type].is_variadic;
}

/// The rules that a signature cannot state. Returns false after an error.
bool check_use(const Context& context, const Call& call) {
  const std::string_view name = call.name.text();
  const std::size_t errors = context.report.error_count();
  if (name.starts_with("llvm.bswap") &&
      context.types.bits(context.types.scalar(call.result)) % 16 != 0)
    context.report.error("intrinsic-signature", call.callee.span,
                         "{} needs an even number of bytes, which {} does not have",
                         quote_global(call.name), context.spell(call.result));
  if (name.starts_with("llvm.va_start") && !may_be_variadic(context, *call.site.function))
    context.report.refusal(since(19), "intrinsic-signature", call.callee.span,
                           "{} needs a function whose parameters end in '...'",
                           quote_global(call.name));
  if (name.starts_with("llvm.lifetime.") && call.arguments.size() == 1) {
    const Function& function = *call.site.function;
    const TypedValue& marked = call.arguments[0];
    const Instruction* const source = definer_of(function, marked.id);
    const bool may_be_alloca =
        source != nullptr
            ? source->is_broken || opcode_of(*source) == Opcode::alloca_
            : marked.kind == OperandKind::poison ||
                  (marked.kind == OperandKind::local && !is_defined(function, marked.id));
    if (!may_be_alloca)
      context.report.error("intrinsic-signature", marked.span, "{} takes the result of an alloca",
                           quote_global(call.name));
  }
  return context.report.error_count() == errors;
}

/// Later releases declare an intrinsic themselves, if they know it. graph knows too few to say that
/// a name is wrong, but one that is close to a common name most likely is. Returns false after an
/// error.
bool check_undeclared(const Context& context, const Call& call, bool is_known) {
  Nearest nearest(stem_of(call.name.text()), 1);
  for (const Signature& signature : signatures)
    for (WordList names = signature.names; !is_known && !names.empty();)
      nearest.consider(take_word(names));
  const std::string name = quote_global(call.name);
  Diagnostic& fault =
      nearest.best().empty()
          ? context.report.refusal(until(17), "undeclared-intrinsic", call.callee.span,
                                   "{} is not declared", name)
          : context.report.mistake(
                until(17), "undeclared-intrinsic", call.callee.span,
                "{} is not declared, and no release takes a name that it does not know{}", name,
                did_you_mean("@llvm." + nearest.best()));
  fault.concerns_all_functions = true;
  return !context.report.is_error(until(17));
}

/// Whether LLVM 16 and later repair the difference between a call and its declaration, as they
/// bring an old form of the intrinsic up to date.
bool is_repaired(const Context& context, const Call& call, const Signature& form) {
  if (call.declaration == nullptr) return false;
  const std::span<const TypeId> declared = context.types.parts(call.declaration->type.id);
  if (call.name.text().starts_with("llvm.lifetime."))
    return declared.size() == 3 && call.arguments.size() == 2;
  if (declared.size() != call.arguments.size() + 1) {
    // LLVM rewrites the calls only if the declaration is out of date. For `memcpy` and its like, it
    // then has the old alignment parameter, or `p0i8` for `p0` in its name. An old `ctlz` has one
    // parameter fewer.
    const std::string_view name = call.name.text();
    if (name.starts_with("llvm.mem"))
      return declared.size() > call.arguments.size() || name.find("i8.") != std::string_view::npos;
    return declared.size() <= call.arguments.size();
  }
  WordList patterns = form.types;
  take_word(patterns);
  for (std::size_t i = 0; i < call.arguments.size(); ++i)
    if (take_word(patterns) != "_" &&
        context.types.difference(call.arguments[i].type, declared[i + 1]) == all_releases)
      return false;
  // The declaration of a form that has a parameter to drop is replaced whole.
  return declared[0] == call.result || contains(form.types, "_");
}

}  // namespace

std::optional<Releases> check_intrinsic(const Context& context, const Call& call) {
  const std::string_view name = call.name.text();
  const Forms* const forms = forms_of(name);
  if (call.site.callee == no_id<GlobalId> && !check_undeclared(context, call, forms != nullptr))
    return std::nullopt;
  if (forms == nullptr) return may_be_rewritten(name) ? no_release : all_releases;
  Releases accepted_by = ~forms->front()->known_to;
  bool may_differ = false;
  for (const Signature* form : *forms) {
    const SignatureMatch match(context, call, *form);
    if (!match.has_right_types() || match.not_constant() != nullptr) continue;
    accepted_by = accepted_by | form->releases;
    may_differ = may_differ || (forms->size() > 1 && context.report.concerns(form->releases) &&
                                is_repaired(context, call, *form));
  }
  // Each form is some release's own, so a compiler's output gets no warning for having it.
  if (context.report.is_error(~accepted_by)) {
    report_mismatch(context, call, *forms, ~accepted_by);
    return std::nullopt;
  }
  if (!check_use(context, call)) return std::nullopt;
  return may_differ ? no_release : all_releases;
}

}  // namespace graph::llvm
