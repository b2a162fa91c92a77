// The Builder's calls that only Part::entities needs.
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

void Builder::target(Span key, Span whole) {
  if (!lists_entities()) return;
  const Name name(module_.strings.keep("target " + std::string(text(key))));
  add_entity(EntityKind::setting, Identity::name, {name, Span::at(whole.begin)}, whole);
}

void Builder::setting(std::string_view name, Span whole) {
  add_entity(EntityKind::setting, Identity::name, {Name(name), Span::at(whole.begin)}, whole);
}

void Builder::comdat_definition(Span name, Span whole) {
  if (lists_entities())
    add_entity(EntityKind::comdat, Identity::name, mention_with_sigil(name), whole);
}

void Builder::attribute_group(Span name, Span braces, Span whole) {
  if (lists_entities())
    add_entity(EntityKind::attribute_group, Identity::content, mention_with_sigil(name), whole,
               {braces.begin + 1, braces.end - 1});
}

/// Only a list can bear on what the program does. The other nodes, such as `!DIFile(...)`, are
/// debug information.
void Builder::add_metadata_entity(Span name, Span node, bool is_distinct) {
  if (!text(node).ends_with('}')) return;
  add_entity(EntityKind::metadata, is_distinct ? Identity::object : Identity::content,
             mention_with_sigil(name), {name.begin, node.end}, node);
}

void Builder::add_tag(Span span, TagKind kind) { module_.entities->tags.push_back({span, kind}); }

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
  if (text(kind) == "!llvm.loop") parsed_.loop_attachments.push_back(node);
}

}  // namespace graph::llvm
