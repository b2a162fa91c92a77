#include "llvm/verify/globals.h"

#include <algorithm>
#include <unordered_map>

#include "ast/name_table.h"
#include "ast/nearest_name.h"
#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

enum class MentionId : std::uint32_t {};

/// What the messages about one of a module's namespaces say.
struct Wording {
  char sigil;
  std::string_view undefined_kind;
  std::string_view repeated_kind;  // empty where a repeat is no fault
};

const Function* function_at(const Module& module, Offset offset) {
  const auto& all = module.functions;
  const auto found = std::partition_point(all.begin(), all.end(),
                                          [&](const Function& f) { return f.span.end <= offset; });
  return found != all.end() && found->span.touches(offset) ? &*found : nullptr;
}

class Namespace {
 public:
  Namespace(const Module& module, Wording wording, std::vector<Mention> definitions,
            Diagnostics& diagnostics)
      : module_(module),
        wording_(wording),
        definitions_(std::move(definitions)),
        names_(definitions_.size()),
        diagnostics_(diagnostics) {
    for (std::size_t index = 0; index < definitions_.size(); ++index) {
      const Mention& definition = definitions_[index];
      const std::size_t first = index_of(names_.add(definition.name, id_at<MentionId>(index)));
      if (wording.repeated_kind.empty()) continue;
      // A repeated number among the globals is out of order too, and reported as that.
      if (first == index || (wording.sigil == '@' && definition.name.is_number())) continue;
      diagnostics
          .error(wording.repeated_kind, definition.span, "{} is defined or declared twice",
                 quote(spelling(definition.name)))
          .add_note(definitions_[first].span, "first here");
    }
  }

  /// An undefined name is reported once in each function, so that -f cannot hide it.
  void check_use(const Mention& use, std::string_view noun, std::string_view advice = "") {
    if (names_.find(use.name) != no_id<MentionId>) return;
    const Function* const place = function_at(module_, use.span.begin);
    const auto [entry, is_new] = last_reported_in_.emplace(use.name, place);
    if (!is_new && std::exchange(entry->second, place) == place) return;
    const std::string suggestion = did_you_mean(nearest_to(use.name));
    diagnostics_.error(wording_.undefined_kind, use.span, "undefined {} {}{}", noun,
                       quote(spelling(use.name)), suggestion.empty() ? advice : suggestion);
  }

 private:
  [[nodiscard]] std::string spelling(Name name) const {
    return wording_.sigil + spell(name, Scope::global).substr(1);
  }

  std::string nearest_to(Name missing) {
    if (suggestions_++ >= most_suggestions(definitions_.size())) return "";
    const Name best =
        nearest_name(missing, definitions_, [](const Mention& mention) { return mention.name; });
    return best.empty() ? "" : spelling(best);
  }

  const Module& module_;
  Wording wording_;
  std::vector<Mention> definitions_;
  NameTable<MentionId> names_;
  Diagnostics& diagnostics_;
  std::unordered_map<Name, const Function*> last_reported_in_;
  std::size_t suggestions_ = 0;
};

template <class Items>
std::vector<Mention> mentions_of(const Items& items) {
  std::vector<Mention> mentions;
  mentions.reserve(items.size());
  for (const auto& item : items) mentions.push_back(item.mention);
  return mentions;
}

/// `comdat` alone names the comdat that is called as its global is.
void check_comdats(const Context& context, Diagnostics& diagnostics) {
  const ParsedModule& parsed = context.parsed;
  Namespace comdats(parsed.module, {'$', "undefined-comdat", "repeated-comdat"}, parsed.comdats,
                    diagnostics);
  StringPool pool;
  const auto& globals = parsed.module.globals;
  auto owner = globals.begin();
  for (const Word& word : parsed.words) {
    if (word.kind != WordKind::comdat) continue;
    while (owner + 1 < globals.end() && owner[1].mention.span.begin < word.span.begin) ++owner;
    const std::size_t sigil = context.text(word.span).find('$');
    if (sigil == std::string_view::npos) {
      if (owner != globals.end()) comdats.check_use({owner->mention.name, word.span}, "comdat");
      continue;
    }
    const Offset start = word.span.begin + static_cast<Offset>(sigil);
    const Span name = {start, end_of_word(parsed.module.text, start + 1)};
    comdats.check_use({parse_name(context.text(name).substr(1), pool), name}, "comdat");
  }
}

}  // namespace

void check_global_names(const Context& context,
                        const IdVector<FunctionId, std::vector<Operand>>& undefined) {
  const ParsedModule& parsed = context.parsed;
  Namespace globals(parsed.module,
                    {'@', "undefined-global", parsed.is_demangled ? "" : "repeated-global"},
                    mentions_of(parsed.module.globals), context.report.diagnostics());
  for (const Operand& operand : parsed.constants.operands)
    if (operand.kind == OperandKind::global) globals.check_use(operand.mention, "global");
  for (const std::vector<Operand>& uses : undefined) {
    for (const Operand& use : uses) {
      if (use.role != Role::callee)
        globals.check_use(use.mention, "global");
      else if (!is_intrinsic(use.mention.name))  // the rules for calls judge those
        globals.check_use(use.mention, "function", "; if it is defined elsewhere, 'declare' it");
    }
  }
}

void check_namespaces(const Context& context) {
  const ParsedModule& parsed = context.parsed;
  Diagnostics& diagnostics = context.report.diagnostics();
  check_comdats(context, diagnostics);
  Namespace types(parsed.module, {'%', "undefined-type", "repeated-type"},
                  mentions_of(parsed.module.type_definitions), diagnostics);
  for (const Mention& use : parsed.type_uses) {
    const Function* const function = function_at(parsed.module, use.span.begin);
    const bool in_header = function != nullptr && use.span.begin > function->mention.span.begin &&
                           use.span.begin < function->blocks.front().label.span.begin;
    types.check_use(use, "type",
                    in_header ? "; if it is a parameter, its type must come first" : "");
  }
  Namespace metadata(parsed.module, {'!', "undefined-metadata", "repeated-metadata"},
                     mentions_of(parsed.metadata), diagnostics);
  for (const Mention& use : parsed.metadata_uses) metadata.check_use(use, "metadata");
}

}  // namespace graph::llvm
