#include "llvm/verify/names.h"

#include <unordered_set>

#include "ast/nearest_name.h"
#include "llvm/notation.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {
namespace {

/// The parser skims a debug record. A local name in it is a value if it follows a type and ends an
/// operand, and else it is a type's.
std::vector<Span> values_in_record(std::string_view text, Span record) {
  std::vector<Span> values;
  const std::vector<Token> tokens = tokenize(text, record);
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const TokenKind before = tokens[i - 1].kind;
    const TokenKind after = tokens[i + 1].kind;
    const bool follows_type = before != Tok::OPEN_PAREN && before != Tok::OPEN_BRACE &&
                              before != Tok::COMMA && before != Tok::TO;
    const bool ends_operand =
        after == Tok::COMMA || after == Tok::ATTACHMENT_COMMA || after == Tok::CLOSE_PAREN;
    if (tokens[i].kind == Tok::LOCAL_NAME && follows_type && ends_operand)
      values.push_back(tokens[i].span);
  }
  return values;
}

class NameCheck {
 public:
  NameCheck(const Subject& subject, Diagnostics& diagnostics)
      : function_(subject.function), names_(subject.names), diagnostics_(diagnostics) {}

  void check_definitions(ValueId id) {
    const std::span<const DefinitionId> definitions = function_.def_use->definitions[id];
    const Name name = function_.def_use->values[id].name;
    // A repeated number is out of order too, and is reported as that.
    if (definitions.empty() || name.is_number()) return;
    const Mention& first = function_.definitions[definitions[0]];
    for (const DefinitionId again : definitions.subspan(1))
      report_repeat(first, function_.definitions[again].span,
                    "in SSA form each value needs a name of its own");
    if (const BlockId block = names_.block_named(name); block != no_id<BlockId>)
      report_repeat(first, function_.blocks[block].label.span,
                    "a label and a value cannot share a name");
  }

  void check_operand(OperandId id) {
    const Operand& operand = function_.operand(id);
    if (operand.kind == OperandKind::global) check_sigil(operand.mention);
    // The labels of jumps, phis and block addresses have checks of their own.
    const bool is_label_as_value =
        operand.kind == OperandKind::label && operand.role == Role::mention && !operand.is_part;
    if (is_label_as_value ||
        (operand.kind == OperandKind::local && names_.definition_of(id) == no_id<DefinitionId>))
      check_use(operand.mention, operand.role == Role::mention);
  }

  void check_use(const Mention& use, bool may_be_label) {
    if (names_.is_value(use.name)) return;
    const BlockId block = names_.block_named(use.name);
    if (block == no_id<BlockId> && reported_.insert(use.name).second)
      diagnostics_.error("undefined-value", use.span, "undefined value {}{}", quote_local(use.name),
                         names_.suggestion(use.name, Scope::local));
    if (block != no_id<BlockId> && !may_be_label)
      diagnostics_
          .error("undefined-value", use.span, "{} is a block, not a value", quote_local(use.name))
          .add_note(function_.blocks[block].label.span, "the block starts here");
  }

 private:
  void report_repeat(const Mention& first, Span other, std::string_view reason) {
    const bool is_in_order = first.span.begin <= other.begin;
    diagnostics_
        .error("repeated-value", is_in_order ? other : first.span, "{} is defined twice; {}",
               quote_local(first.name), reason)
        .add_note(is_in_order ? first.span : other, "first defined here");
  }

  void check_sigil(const Mention& global) {
    if (global.name.is_text() && !global.name.text().starts_with("llvm.") &&
        !names_.is_global(global.name) && names_.is_local(global.name))
      diagnostics_.error("undefined-global", global.span, "undefined global {}{}",
                         quote(spell(global.name, Scope::global)),
                         did_you_mean(spell(global.name, Scope::local)));
  }

  const Function& function_;
  const LocalNames& names_;
  Diagnostics& diagnostics_;
  std::unordered_set<Name> reported_;
};

}  // namespace

LocalNames::LocalNames(const Function& function, const NameTable<GlobalId>& globals)
    : function_(function),
      globals_(globals),
      labels_(name_blocks(function)),
      values_(function.def_use->values.size()) {
  const DefUse& chains = *function.def_use;
  for (const ValueId id : chains.values.ids()) {
    const std::span<const DefinitionId> definitions = chains.definitions[id];
    if (!definitions.empty()) values_.add(chains.values[id].name, id);
    const bool is_sole =
        definitions.size() == 1 && block_named(chains.values[id].name) == no_id<BlockId>;
    sole_definitions_.add(is_sole ? definitions[0] : no_id<DefinitionId>);
  }
}

std::string LocalNames::suggestion(Name missing, Scope wanted) const {
  if (wanted == Scope::local && missing.is_text() && is_global(missing))
    return did_you_mean(spell(missing, Scope::global));
  if (suggestions_++ >= most_suggestions(function_.definitions.size() + function_.blocks.size()))
    return "";
  const Name best = wanted == Scope::label
                        ? nearest_name(missing, function_.blocks,
                                       [](const Block& block) { return block.label.name; })
                        : nearest_name(missing, function_.definitions,
                                       [](const Mention& value) { return value.name; });
  return best.empty() ? "" : did_you_mean(spell(best, Scope::local));
}

void check_names(const Subject& subject, std::span<const Span> debug_records,
                 Diagnostics& diagnostics) {
  NameCheck check(subject, diagnostics);
  for (const ValueId id : subject.function.def_use->values.ids()) check.check_definitions(id);
  for (const OperandId id : subject.function.operands->ids()) check.check_operand(id);
  const std::string_view text = subject.module.text;
  StringPool pool;
  for (const Span record : debug_records)
    for (const Span value : values_in_record(text, record))
      check.check_use({parse_name(slice(text, value).substr(1), pool), value}, true);
}

}  // namespace graph::llvm
