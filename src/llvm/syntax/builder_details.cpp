// The Builder's calls that let the StatementCache serve headers and Part::types. A type's id
// belongs to one piece and may depend on a name, so the cache keeps where each type is written, and
// the Builder makes the type again from the new line. A line with a type such as `[4 x i8]` is not
// kept.
#include <algorithm>

#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {

using Detail = Statement::Detail;

/// Returns false unless the type is one word, with any stars directly after it.
bool Builder::keep_type(StatedType type, Detail::Kind kind, OperandId operand) {
  Detail detail{.span = type.span, .operand = operand, .kind = kind};
  TypeId base = type.id;
  for (; types_.kind(base) == TypeKind::pointer && !types_.parts(base).empty();
       base = types_.first_part(base))
    ++detail.stars;
  const Type& word = types_[base];
  const Offset end_of_base =
      end_of_word(module_.text, type.span.begin + (word.kind == TypeKind::named ? 1 : 0));
  const bool is_one_word = word.kind == TypeKind::named || word.kind == TypeKind::pointer ||
                           (word.kind >= TypeKind::void_ && word.kind <= TypeKind::floating);
  if (!is_one_word || end_of_base + detail.stars != type.span.end) return false;
  detail.base = {word.kind, static_cast<std::uint32_t>(word.size)};
  statement_.details.push_back(detail);
  return true;
}

/// An operand with no type of its own has the instruction's, as in a phi, or else the first
/// operand's.
TypeId Builder::implied_type() const {
  return own_type_.span.empty() ? operand_types_.front().id : own_type_.id;
}

bool Builder::keep_details() {
  if (!parts_.has(Part::types)) return true;
  if (!is_usual_ || !composites_.empty() || own_pointer_ != unknown_type) return false;
  if (!own_type_.span.empty() && !keep_type(own_type_, Detail::Kind::own_type, {})) return false;
  for (const OperandId id : operand_types_.ids()) {
    const StatedType type = operand_types_[id];
    if (!type.span.empty()) {
      if (!keep_type(type, Detail::Kind::operand_type, id)) return false;
    } else if (type.id != unknown_type) {
      if (type.id != implied_type() || (id == OperandId{} && own_type_.span.empty())) return false;
      statement_.details.push_back({.operand = id, .kind = Detail::Kind::implied_type});
    }
  }
  // The types are made again in the parser's order, so that the same use of each is the first.
  std::stable_sort(statement_.details.begin(), statement_.details.end(),
                   [](const Detail& a, const Detail& b) {
                     return !a.span.empty() && (b.span.empty() || a.span.begin < b.span.begin);
                   });
  for (const Word& word : words_)
    statement_.details.push_back(
        {.span = word.span, .kind = Detail::Kind::word, .word = word.kind});
  const auto& uses = parsed_.metadata_uses;
  auto use = uses.end();
  while (use != uses.begin() && use[-1].span.begin >= statement_.head.span.begin) --use;
  for (; use != uses.end(); ++use)
    statement_.details.push_back({.span = use->span, .kind = Detail::Kind::metadata_use});
  return true;
}

StatedType Builder::recall_type(const Detail& detail) {
  Span span = {detail.span.begin, detail.span.end - detail.stars};
  TypeId type = detail.base.kind == TypeKind::void_   ? void_type
                : detail.base.kind == TypeKind::named ? named_type(span)
                                                      : simple_type(detail.base, span);
  for (; span.end < detail.span.end; ++span.end)
    type = with_suffix({type, span}, {Suffix::pointer, {}}, {span.end, span.end + 1});
  return {type, span};
}

void Builder::recall_details() {
  operand_types_.clear();
  for (std::size_t i = 0; i < statement_.operands.size(); ++i) operand_types_.add_default();
  words_.clear();
  own_type_ = {};
  for (const Detail& detail : statement_.details) {
    switch (detail.kind) {
      case Detail::Kind::own_type:
        own_type_ = recall_type(detail);
        break;
      case Detail::Kind::operand_type:
        // The type of a `ret` is its operand's too, and is written once.
        operand_types_[detail.operand] =
            detail.span.begin == own_type_.span.begin ? own_type_ : recall_type(detail);
        break;
      case Detail::Kind::implied_type:
        operand_types_[detail.operand] = {implied_type()};
        break;
      case Detail::Kind::word:
        words_.push_back({detail.span, detail.word});
        break;
      case Detail::Kind::metadata_use:
        use_metadata(detail.span);
        break;
    }
  }
}

/// Only the names of a header are kept, so a command that needs more has it parsed.
void Builder::learn_header(Span header) {
  if (!may_learn() || parts_.has_any({Part::types, Part::entities})) return;
  const Function& function = functions_.function();
  statement_.head = {.kind = Statement::Kind::header,
                     .has_result = result_type_ != void_type,
                     .linkage = linkage_,
                     .span = header,
                     .name = function.mention.span};
  for (const Mention& parameter : function.definitions)
    statement_.facts.push_back({parameter.span, Statement::Fact::Kind::parameter});
  if (!facts_.profile.empty())
    statement_.facts.push_back({facts_.profile, Statement::Fact::Kind::profile});
  cache_->learn(module_.text, statement_, header.end);
  discard_statement();
}

Offset Builder::recall_header(Offset start, Offset end_of_piece) {
  cache_->recall(module_.text.substr(0, end_of_piece), start, LineShape::Extent::header,
                 statement_);
  add_statement();
  ++parsed_.recalled_statements;
  return statement_.head.span.end - 1;
}

void Builder::add_recalled_header() {
  const Statement::Head& head = statement_.head;
  header(head.name, head.linkage, {head.has_result ? unknown_type : void_type});
  for (const auto& [span, kind] : statement_.facts) {
    if (kind == Statement::Fact::Kind::parameter) parameter(unknown_type, span);
    if (kind == Statement::Fact::Kind::profile) facts_.profile = span;
  }
}

}  // namespace graph::llvm
