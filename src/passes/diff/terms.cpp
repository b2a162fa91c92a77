#include "passes/diff/terms.h"

#include <algorithm>

#include "passes/code_tokens.h"
#include "support/take_while.h"

namespace graph {
namespace {

enum Namespace : std::uint8_t { symbols, types, others };

Namespace namespace_of(const Entity& entity) {
  if (is_symbol(entity)) return symbols;
  return entity.kind == EntityKind::type ? types : others;
}

const Entities& entities_of(const Module& module) {
  static const Entities none;
  return module.entities.was_requested() ? *module.entities : none;
}

NameTable<EntityId> name_entities(const Entities& entities, Namespace space) {
  const auto belongs = [&](const Entity& entity) {
    return namespace_of(entity) == space && entity.kind != EntityKind::block &&
           entity.kind != EntityKind::setting;
  };
  NameTable<EntityId> names(
      static_cast<std::size_t>(std::count_if(entities.all.begin(), entities.all.end(), belongs)));
  for (const EntityId id : entities.all.ids())
    if (belongs(entities.all[id])) names.add(entities.all[id].mention.name, id);
  return names;
}

}  // namespace

TermReader::TermReader(const Module& module, Ignored ignored)
    : module_(module),
      entities_(entities_of(module)),
      ignored_(ignored),
      names_{name_entities(entities_, symbols), name_entities(entities_, types),
             name_entities(entities_, others)} {}

std::span<const Tag> TermReader::tags_from(Offset place) const {
  const std::vector<Tag>& tags = entities_.tags;
  return {std::partition_point(tags.begin(), tags.end(),
                               [&](const Tag& tag) { return tag.span.end <= place; }),
          tags.end()};
}

std::span<const Tag> TermReader::tags_of(const Function& function, InstructionId id) const {
  const auto next = id_at<InstructionId>(index_of(id) + 1);
  const Offset end = next == function.instructions.next_id()
                         ? function.span.end
                         : function.instructions[next].span.begin;
  std::span<const Tag> later = tags_from(function.instructions[id].span.begin);
  return take_while(later, [&](const Tag& tag) { return tag.span.begin < end; });
}

EntityId TermReader::entity_named_by(const CodeToken& token) const {
  using enum CodeToken::Kind;
  if (token.name.empty()) return no_id<EntityId>;
  if (token.kind == global) return names_[symbols].find(token.name);
  if (token.kind == type) return names_[types].find(token.name);
  return token.kind == aside || token.kind == plain ? names_[others].find(token.name)
                                                    : no_id<EntityId>;
}

bool TermReader::counts(const Term& term) const {
  if (term.is_in(TagKind::debug_info) || term.is_in(TagKind::comment)) return false;
  if (term.is_in(TagKind::flag)) return !ignored_.flags;
  if (term.is_in(TagKind::attribute)) return !ignored_.attributes;
  if (term.is_in(TagKind::attachment) && ignored_.metadata) return false;
  if (term.entity != no_id<EntityId>) return !ignored_.attributes || !is_attribute_group(term);
  // The kind of an attachment is an aside too, but it has no name, as a number has.
  return term.token.kind != CodeToken::Kind::aside ||
         (term.tag != nullptr && term.token.name.empty());
}

void TermReader::append(const std::vector<CodeToken>& tokens, std::span<const Tag> tags,
                        std::vector<Term>& terms) const {
  for (const CodeToken& token : tokens) {
    while (!tags.empty() && tags[0].span.end <= token.span.begin) tags = tags.subspan(1);
    Term& term = terms.emplace_back(Term{token, entity_named_by(token)});
    if (token.kind == CodeToken::Kind::value && module_.rules.is_physical(token.name))
      term.token = {token.span, CodeToken::Kind::literal};
    if (!tags.empty() && tags[0].span.begin <= token.span.begin) term.tag = tags.data();
    if (term.is_in(TagKind::reference))
      term.entity = token.kind == CodeToken::Kind::label ? no_id<EntityId> : term.tag->entity;
    term.counts = counts(term);
  }
}

std::vector<Term> TermReader::of_instruction(const Function& function, InstructionId id,
                                             StringPool& pool) const {
  const Instruction& instruction = function.instructions[id];
  const std::vector<CodeToken> tokens = tokens_of(module_, function, instruction, pool);
  const std::span<const Tag> tags = tags_of(function, id);
  constexpr std::size_t usual_attachments = 6;
  std::vector<Term> terms;
  terms.reserve(tokens.size() + usual_attachments);
  append(tokens, tags, terms);
  // The braces of a bundle stand outside the text of its instructions.
  if (instruction.is_bundled)
    append({{Span::at(instruction.span.end), CodeToken::Kind::literal, Name("bundled")}}, {},
           terms);
  for (const Tag& tag : tags)
    if (tag.kind == TagKind::attachment && tag.span.begin >= instruction.span.end)
      append(module_.notation.scan(module_.text, tag.span, pool), {&tag, 1}, terms);
  return terms;
}

std::vector<Term> TermReader::of_header(const Function& function, StringPool& pool) const {
  std::vector<Term> terms;
  append(header_tokens(module_, function, pool), tags_from(function.header.begin), terms);
  // Parameters may have no names, and the function's own is a matter of pairing.
  for (Term& term : terms)
    if (term.token.kind == CodeToken::Kind::value ||
        term.token.span.begin == function.mention.span.begin)
      term.counts = false;
  return terms;
}

std::vector<Term> TermReader::of_definition(Span span, Span name, StringPool& pool) const {
  std::vector<Term> terms;
  if (!span.empty())
    append(module_.notation.scan(module_.text, span, pool), tags_from(span.begin), terms);
  for (Term& term : terms)
    if (name.begin <= term.token.span.begin && term.token.span.begin < name.end)
      term.counts = false;
  return terms;
}

}  // namespace graph
