#include "output/model/code_drawer.h"

#include "passes/code_tokens.h"
#include "passes/source_places.h"

namespace graph {
namespace {

Picture::Line::Kind line_kind_of(Change change) {
  using enum Picture::Line::Kind;
  if (change == Change::none) return code;
  return change == Change::added ? added : removed;
}

}  // namespace

CodeDrawer::CodeDrawer(const Module& module, const Function& function, Picture& picture,
                       IdVector<BlockId, NodeId> nodes)
    : module_(module), function_(function), picture_(picture), nodes_(std::move(nodes)) {}

void CodeDrawer::draw_parameters() {
  if (!picture_.is_detailed) return;
  if (picture_.links)
    for (const Value& value : function_.def_use->values) std::ignore = value_called(value.name);
  for (const Mention& parameter : function_.definitions[function_.parameters])
    picture_.parameters.emplace_back(module_.notation.spell(parameter.name, Scope::local),
                                     value_called(parameter.name));
}

std::uint32_t CodeDrawer::value_called(Name name) {
  const auto [entry, is_new] = values_.try_emplace(name, picture_.value_count);
  if (is_new) ++picture_.value_count;
  return entry->second;
}

/// Clang calls a constructor through an alias.
Name CodeDrawer::meaning_of(Name global) const {
  const GlobalId id =
      picture_.symbols == nullptr ? no_id<GlobalId> : picture_.symbols->find(global);
  return id == no_id<GlobalId> ? global : module_.globals[id].mention.name;
}

std::uint32_t CodeDrawer::target_of(const CodeToken& token) {
  if (token.name.empty()) return Picture::none;
  if (token.kind == CodeToken::Kind::value) return value_called(token.name);
  if (token.kind == CodeToken::Kind::global) {
    const auto [entry, is_new] = globals_.try_emplace(token.name, picture_.globals.size());
    if (is_new) picture_.globals.push_back(meaning_of(token.name).str());
    return entry->second;
  }
  if (token.kind != CodeToken::Kind::label) return Picture::none;
  if (!labels_) labels_ = name_blocks(function_);
  const BlockId block = labels_->find(token.name);
  return block == no_id<BlockId> || nodes_.empty() ? index_of(block) : index_of(nodes_[block]);
}

// The text is made from the tokens, so that their spans fit it.
void CodeDrawer::draw_tokens(const ShownCode& code, std::string text, Picture::Line::Kind kind,
                             Picture::Detail detail) {
  detail.tokens.first = picture_.tokens.next_id();
  for (const auto& [token, spelling, gap] : code) {
    if (gap != '\0') text += gap;
    const auto begin = static_cast<Offset>(text.size());
    text += spelling;
    if (token.kind != CodeToken::Kind::plain)
      picture_.tokens.add(
          {{begin, static_cast<Offset>(text.size())}, token.kind, target_of(token)});
  }
  detail.tokens.last = picture_.tokens.next_id();
  picture_.lines.add({kind, picture_.strings.keep(std::move(text)), picture_.details.add(detail)});
}

ShownCode CodeDrawer::written(InstructionId id) const {
  return as_written(module_.text,
                    tokens_of(module_, function_, function_.instructions[id], picture_.strings));
}

Picture::Detail CodeDrawer::detail_of(InstructionId id) {
  Picture::Detail detail;
  if (!picture_.is_detailed) return detail;
  detail.instruction = id;
  detail.places.first = picture_.places.next_id();
  for (const SourcePlace& place : inlining_chain(module_, function_, id))
    picture_.places.add(place);
  detail.places.last = picture_.places.next_id();
  if (const Name result = function_.first_result(function_.instructions[id]).name; !result.empty())
    detail.defines = value_called(result);
  return detail;
}

void CodeDrawer::draw_change(InstructionId id, Change change, const ShownCode& shown) {
  draw_tokens(change == Change::none ? written(id) : shown, {sign_of(change), ' '},
              line_kind_of(change), detail_of(id));
}

void CodeDrawer::draw_change(Change change, const ShownCode& shown) {
  draw_tokens(shown, {sign_of(change), ' '}, line_kind_of(change), {});
}

}  // namespace graph
