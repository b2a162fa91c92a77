#include "llvm/verify/definitions.h"

#include "llvm/floats.h"
#include "llvm/types/operator.h"

namespace graph::llvm {
namespace {

class DefinitionCheck {
 public:
  DefinitionCheck(const Context& context, GlobalId id, std::span<const Word> words)
      : context_(context),
        types_(context.types),
        global_(context.module.globals[id]),
        facts_(context.parsed.global_facts[id]),
        words_(words) {}

  void run() {
    check_order();
    check_visibility();
    if (!types_.is_known(global_.type.id)) return;
    if (facts_.is_alias)
      check_alias();
    else if (global_.kind == GlobalKind::function)
      check_function();
    else
      check_variable();
  }

 private:
  /// An empty span if the definition has none of the words.
  [[nodiscard]] Span linkage_among(WordList wanted) const {
    for (const Word& word : words_)
      if (word.span.begin < end_of_prefixes() && contains(wanted, context_.text(word.span)))
        return word.span;
    return {};
  }

  [[nodiscard]] Offset end_of_prefixes() const {
    return global_.kind == GlobalKind::function && !facts_.is_alias ? global_.mention.span.begin
                                                                    : global_.type.span.begin;
  }

  /// LLVM takes the words of a definition in one order only, and this is the usual slip.
  void check_order() {
    constexpr WordList linkages =
        "private internal external extern_weak available_externally common appending weak weak_odr "
        "linkonce linkonce_odr";
    for (const Word& word : words_) {
      if (&word == words_.data() || word.kind != WordKind::linkage ||
          !contains(linkages, context_.text(word.span)))
        continue;
      const bool is_second = contains(linkages, context_.text(words_[0].span));
      context_.report.refusal(since(4), "wrong-linkage", word.span, "{} {} {}",
                              context_.quoted(word.span),
                              is_second ? "is a second linkage, after" : "must come before",
                              context_.quoted(words_[0].span));
      return;
    }
  }

  [[nodiscard]] bool may_be_zero() const {
    const OperandReader reader(context_.parsed);
    IdRange<OperandId> all = reader.all_parts(facts_.value);
    all.last = id_at<OperandId>(index_of(facts_.value) + 1);
    bool has_other_number = false;
    for (const OperandId id : all) {
      const TypedValue part = reader[id];
      if (part.kind == OperandKind::expression) return true;  // It may fold to zero.
      const std::optional<std::uint64_t> bits =
          part.kind == OperandKind::floating  ? bits_as_double(context_.text(part.span))
          : part.kind == OperandKind::integer ? reader.integer(part)
                                              : 0;
      has_other_number = has_other_number || bits.value_or(0) != 0;
    }
    return !has_other_number;
  }

  void refuse_linkages(WordList wrong, std::string_view reason, Releases by = all_releases) {
    if (const Span word = linkage_among(wrong); !word.empty())
      context_.report.refusal(by, "wrong-linkage", word, "{} {}", context_.quoted(word), reason);
  }

  void check_visibility() {
    if (!linkage_among("private internal").empty())
      refuse_linkages("hidden protected", "is only for what other modules can see", since(4));
  }

  void check_function() {
    const Name name = global_.mention.name;
    if (global_.body == no_id<FunctionId>) {
      refuse_linkages(
          "private internal available_externally weak weak_odr linkonce linkonce_odr common "
          "appending",
          "needs a function with a body; 'define' it, or leave the word out");
    } else if (is_intrinsic(name)) {
      context_.report.error("intrinsic-signature", global_.mention.span,
                            "names that start with 'llvm.' are LLVM's, so {} cannot have a body",
                            quote_global(name));
    } else {
      refuse_linkages("extern_weak common appending", "is not for a function with a body");
    }
    for (const TypeId part : types_.parts(global_.type.id)) {
      if (is_intrinsic(name) ||
          !(is_called(types_[part], "token") || is_called(types_[part], "metadata")))
        continue;
      context_.report.refusal(since(4), "invalid-type", global_.mention.span,
                              "only an intrinsic can have {} in its type", context_.spell(part));
      break;
    }
  }

  void check_variable() {
    const TypeId type = global_.type.id;
    if (types_.kind(type) == TypeKind::function || is_called(types_[type], "token") ||
        types_.has_scalable_part(type))
      context_.report.refusal(since(4), "invalid-type", global_.type.span,
                              "a global cannot hold {}{}", context_.spell(type),
                              types_.kind(type) == TypeKind::function ? "; use 'declare'" : "");
    if (types_.kind(type) != TypeKind::array) refuse_linkages("appending", "is only for arrays");
    if (contains("llvm.global_ctors llvm.global_dtors", global_.mention.name.text()) &&
        types_.member_count(types_.first_part(type)) == 2)
      context_.report.refusal(since(9), "invalid-type", global_.type.span,
                              "each entry of {} needs a third field, which can be a null pointer",
                              quote_global(global_.mention.name));
    if (facts_.value == no_id<OperandId>) return;
    refuse_linkages("external extern_weak",
                    "is for a global that is defined elsewhere; leave out the word or the value");
    if (!linkage_among("common").empty() &&
        (global_.kind == GlobalKind::constant || !may_be_zero()))
      refuse_linkages("common", "is only for a variable that starts as zero");
  }

  void check_alias() {
    if (facts_.value == no_id<OperandId>) return;
    const TypedValue target = OperandReader(context_.parsed)[facts_.value];
    if (types_.is_known(target.type) && types_.kind(target.type) != TypeKind::pointer) {
      context_.report.error("type-mismatch", target.span_with_type(),
                            "an alias needs a pointer, not {}", context_.spell(target.type));
      return;
    }
    // An ifunc's target is the function that chooses another.
    if (global_.kind != GlobalKind::alias) return;
    if (types_.difference(global_.type.id, types_.pointee(target.type)))
      context_.report.mistake(types_.typed_releases(), "pointee-mismatch", global_.type.span,
                              "this is {}, but the target points to {}",
                              context_.spell(global_.type.id),
                              context_.spell(types_.pointee(target.type)));
    const GlobalId aliasee = context_.globals.find(global_.target);
    if (aliasee != no_id<GlobalId> && is_only_declared(aliasee))
      context_.report.refusal(since(4), "wrong-linkage", target.span,
                              "an alias needs a definition, and {} is only declared",
                              quote_global(global_.target));
  }

  [[nodiscard]] bool is_only_declared(GlobalId id) const {
    const Global& global = context_.module.globals[id];
    return global.linkage == Linkage::external && global.body == no_id<FunctionId> &&
           context_.parsed.global_facts[id].value == no_id<OperandId>;
  }

  const Context& context_;
  const TypeFacts& types_;
  const Global& global_;
  const GlobalFacts& facts_;
  std::span<const Word> words_;
};

void check_preamble(const Context& context) {
  const Module& module = context.module;
  Span first = Span::at(UINT32_MAX);
  if (!module.globals.empty()) first = module.globals.front().mention.span;
  if (!module.type_definitions.empty() &&
      module.type_definitions.front().mention.span.begin < first.begin)
    first = module.type_definitions.front().mention.span;
  for (const Span setting : context.parsed.preamble)
    if (setting.begin > first.begin)
      context.report
          .refusal(since(11), "misplaced-setting", setting, "{} must come before all definitions",
                   context.quoted(setting))
          .add_note(first, "move it above this one");
}

}  // namespace

void check_definitions(const Context& context) {
  check_preamble(context);
  for (const GlobalId id : context.module.globals.ids()) {
    const Global& global = context.module.globals[id];
    const Span span = global.body != no_id<FunctionId>
                          ? context.module.functions[global.body].header
                          : global.span;
    DefinitionCheck(context, id, words_within(context.parsed.words, span)).run();
  }
}

}  // namespace graph::llvm
