#include "passes/diff/line_cache.h"

#include <algorithm>

namespace graph {
namespace {

std::vector<Name> names_among(std::span<const Term> terms, CodeToken::Kind kind) {
  std::vector<Name> names;
  for (const Term& term : terms)
    if (term.counts && term.token.kind == kind) names.push_back(term.token.name);
  return names;
}

}  // namespace

// Seven bits go into a byte, and the eighth says that more follow.
void LineCache::add_number(std::uint32_t number) {
  for (; number >= 0x80; number >>= 7U) key_ += static_cast<char>(number | 0x80U);
  key_ += static_cast<char>(number);
}

// The size comes first, so that no text can pass for another part of the key.
void LineCache::add_text(std::string_view text) {
  add_number(static_cast<std::uint32_t>(text.size()));
  key_ += text;
}

void LineCache::cut_out(Span name) {
  if (name.empty() || name.begin < added_) return add_text({});
  add_text(slice(text_, {std::exchange(added_, name.end), name.begin}));
}

// In GIMPLE, calls that read alike may mean different overloads.
void LineCache::add_global(const Mention& global) {
  const std::string_view name = global.name.text();
  const bool is_as_written = slice(text_, global.span).ends_with(name);
  add_number(static_cast<std::uint32_t>(name.size()));
  add_text(is_as_written ? "" : name);
}

const LineCache::Known* LineCache::move_to(const TermReader& reader, const Function& function,
                                           InstructionId id) {
  const Instruction& instruction = function.instructions[id];
  const auto cut_out_value = [&](const Mention& value) {
    if (reader.module().rules.is_physical(value.name)) return add_text({});
    values_.push_back(value.name);
    cut_out(value.span);
  };
  text_ = reader.module().text;
  key_.clear();
  values_.clear();
  labels_.clear();
  added_ = instruction.span.begin;
  add_number(instruction.results.size());
  add_number(instruction.operands.size());
  add_number((instruction.is_bundled ? 1U : 0U) | (instruction.assigns_global ? 2U : 0U));
  for (const Mention& result : function.definitions[instruction.results]) cut_out_value(result);
  for (const Operand& operand : function.operands_of(instruction)) {
    add_number(static_cast<std::uint32_t>(operand.kind));
    if (operand.kind == OperandKind::local) cut_out_value(operand.mention);
    if (operand.kind == OperandKind::global) add_global(operand.mention);
    if (operand.kind != OperandKind::label) continue;
    labels_.push_back(operand.mention.name);
    cut_out(operand.mention.span);
  }
  add_text(slice(text_, {added_, std::max(added_, instruction.span.end)}));
  for (const Tag& tag : reader.tags_of(function, id)) {
    const bool is_outside = tag.span.begin >= instruction.span.end;
    if (is_outside && tag.kind != TagKind::attachment) continue;
    add_number(static_cast<std::uint32_t>(tag.kind));
    add_number(index_of(tag.entity) + 1);
    add_text(slice(text_, tag.span));
  }
  const auto found = known_.find(key_);
  return found == known_.end() ? nullptr : &found->second;
}

void LineCache::learn(std::span<const Term> terms, Hash shape,
                      std::span<const Reference> references) {
  constexpr std::size_t most_known = 50'000;
  if (known_.size() == most_known) known_.clear();
  if (names_among(terms, CodeToken::Kind::value) == values_ &&
      names_among(terms, CodeToken::Kind::label) == labels_)
    known_.emplace(key_, Known{shape, {references.begin(), references.end()}});
}

}  // namespace graph
