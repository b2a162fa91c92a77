// The Builder's calls for the entities that only Part::entities and the verifier need.
#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"
#include "llvm/words.h"

namespace graph::llvm {

void Builder::add_entity(EntityKind kind, Identity identity, Mention name, Span whole, Span body) {
  if (lists_entities()) module_.entities->all.add({kind, identity, name, whole, body});
}

Mention Builder::mention_with_sigil(Span name) {
  return {name_with_sigil(text(name), module_.strings), name};
}

void Builder::target(Span key, Span value, Span whole) {
  preamble({whole.begin, key.end});
  if (text(key) == "datalayout") parsed_.data_layout = value;
  if (!lists_entities()) return;
  const Name name(module_.strings.keep("target " + std::string(text(key))));
  add_entity(EntityKind::setting, Identity::name, {name, Span::at(whole.begin)}, whole);
}

void Builder::setting(std::string_view name, Span whole) {
  add_entity(EntityKind::setting, Identity::name, {Name(name), Span::at(whole.begin)}, whole);
}

void Builder::comdat_definition(Span name, Span whole) {
  if (verifies()) parsed_.comdats.push_back({mention({name.begin + 1, name.end}).name, name});
  if (lists_entities())
    add_entity(EntityKind::comdat, Identity::name, mention_with_sigil(name), whole);
}

void Builder::attribute_group(Span name, Span braces, Span whole) {
  const Span list = {braces.begin + 1, braces.end - 1};
  if (verifies()) parsed_.attribute_groups.push_back(list);
  if (lists_entities())
    add_entity(EntityKind::attribute_group, Identity::content, mention_with_sigil(name), whole,
               list);
}

/// The entity's body is found later, since the cache does not keep where it starts.
void Builder::add_metadata_entity() {
  const Statement::Head& head = statement_.head;
  if (head.span.end == head.name.end || is_debug_node(text(head.span))) return;
  add_entity(EntityKind::metadata, head.is_distinct ? Identity::object : Identity::content,
             mention_with_sigil(head.name), head.span);
}

/// Moves what the statement or entity at hand has found to the module.
void Builder::add_tags() {
  for (const Statement::Tag& tag : statement_.tags) {
    module_.entities->tags.push_back({tag.span, tag.kind});
    if (!tag.loop.empty()) parsed_.loop_attachments.push_back(tag.loop);
  }
}

/// A label that is a part is in a `blockaddress`, and follows its function's name.
void Builder::add_block_addresses() {
  Span previous;
  for (const Statement::Operand& operand : statement_.operands) {
    if (operand.kind == OperandKind::label && operand.is_part)
      parsed_.block_addresses.push_back({mention(previous).name, mention(operand.span)});
    previous = operand.span;
  }
}

/// `usual` is what an unknown word in this place is taken for.
void Builder::tag_qualifier(Span whole, TagKind usual) {
  const std::string_view word = text({whole.begin, end_of_name(module_.text, whole.begin)});
  const bool is_argument = word.empty() && takes_string(text(last_word_)) &&
                           skip_trivia(module_.text, last_word_.end) == whole.begin;
  const WordClass found = class_of(word);
  if (is_argument || found == WordClass::other) return;
  add_tag(whole, found == WordClass::unknown ? usual
                 : found == WordClass::flag  ? TagKind::flag
                                             : TagKind::attribute);
}

void Builder::tag_attachment(Span kind, Span node, Span whole) {
  const bool is_debug_info = contains("!dbg !DIAssignID !heapallocsite !srcloc", text(kind));
  add_tag(whole, is_debug_info ? TagKind::debug_info : TagKind::attachment);
  if (text(kind) == "!llvm.loop") statement_.tags.back().loop = node;
}

}  // namespace graph::llvm
