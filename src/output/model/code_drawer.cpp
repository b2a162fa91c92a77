#include "output/model/code_drawer.h"

#include "passes/code_tokens.h"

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
void CodeDrawer::draw_tokens(const std::vector<CodeToken>& tokens, std::string text,
                             Picture::Line::Kind kind, Picture::Detail detail) {
  detail.tokens.first = picture_.tokens.next_id();
  Offset end = tokens.empty() ? 0 : tokens[0].span.begin;
  for (const CodeToken& token : tokens) {
    const std::string_view gap = slice(module_.text, {end, token.span.begin});
    if (!gap.empty()) text += gap.find_first_of("\r\n") == std::string_view::npos ? ' ' : '\n';
    const auto begin = static_cast<Offset>(text.size());
    text += printable(slice(module_.text, token.span));
    if (token.kind != CodeToken::Kind::plain)
      picture_.tokens.add(
          {{begin, static_cast<Offset>(text.size())}, token.kind, target_of(token)});
    end = token.span.end;
  }
  detail.tokens.last = picture_.tokens.next_id();
  picture_.lines.add({kind, picture_.strings.keep(std::move(text)), picture_.details.add(detail)});
}

void CodeDrawer::draw_in_detail(InstructionId id, std::string sign, Picture::Line::Kind kind) {
  const Instruction& instruction = function_.instructions[id];
  Picture::Detail detail{{}, module_.place_of(function_, id)};
  if (const Name result = function_.first_result(instruction).name; !result.empty())
    detail.defines = value_called(result);
  draw_tokens(tokens_of(module_, function_, instruction, picture_.strings), std::move(sign), kind,
              detail);
}

void CodeDrawer::draw_change(InstructionId id, Change change) {
  draw_in_detail(id, {sign_of(change), ' '}, line_kind_of(change));
}

void CodeDrawer::draw_header(Change change) {
  draw_tokens(header_tokens(module_, function_, picture_.strings), {sign_of(change), ' '},
              line_kind_of(change), {});
}

}  // namespace graph
