#include "output/code_drawer.h"

#include "passes/code_tokens.h"

namespace graph {

CodeDrawer::CodeDrawer(const Module& module, const Function& function, Picture& picture,
                       IdVector<BlockId, NodeId> nodes)
    : module_(module), function_(function), picture_(picture), nodes_(std::move(nodes)) {
  if (!picture.is_detailed) return;
  labels_.emplace(function.blocks.size());
  for (const BlockId id : function.blocks.ids()) labels_->add(function.blocks[id].label.name, id);
}

void CodeDrawer::draw_parameters() {
  if (!picture_.is_detailed) return;
  for (const Mention& parameter : function_.parameters)
    picture_.parameters.emplace_back(module_.notation.spell(parameter.name, Scope::local),
                                     value_called(parameter.name));
}

void CodeDrawer::draw(InstructionId id, Picture::Line::Kind kind) {
  if (picture_.is_detailed) return draw_in_detail(id, kind);
  picture_.lines.add({kind, module_.code(function_.instructions[id].span, picture_.strings)});
}

std::uint32_t CodeDrawer::value_called(Name name) {
  const auto [entry, is_new] = values_.try_emplace(name, picture_.value_count);
  if (is_new) ++picture_.value_count;
  return entry->second;
}

std::uint32_t CodeDrawer::target_of(const CodeToken& token) {
  if (token.kind == CodeToken::Kind::value) return value_called(token.name);
  if (token.kind == CodeToken::Kind::global) {
    const auto [entry, is_new] = globals_.try_emplace(token.name, picture_.globals.size());
    if (is_new) picture_.globals.push_back(token.name.str());
    return entry->second;
  }
  const BlockId block =
      token.kind == CodeToken::Kind::label ? labels_->find(token.name) : no_id<BlockId>;
  return block == no_id<BlockId> || nodes_.empty() ? index_of(block) : index_of(nodes_[block]);
}

// The text is made from the tokens, so that the marks fit it.
void CodeDrawer::draw_in_detail(InstructionId id, Picture::Line::Kind kind) {
  const Instruction& instruction = function_.instructions[id];
  Picture::Detail detail{{picture_.marks.next_id()}, function_.place_of(id)};
  std::string text;
  Offset end = instruction.span.begin;
  for (const CodeToken& token : tokens_of(module_, function_, instruction, picture_.strings)) {
    const std::string_view gap = slice(module_.text, {end, token.span.begin});
    if (!gap.empty()) text += gap.find_first_of("\r\n") == std::string_view::npos ? ' ' : '\n';
    const auto begin = static_cast<Offset>(text.size());
    text += printable(slice(module_.text, token.span));
    if (token.kind != CodeToken::Kind::plain)
      picture_.marks.add({{begin, static_cast<Offset>(text.size())}, token.kind, target_of(token)});
    end = token.span.end;
  }
  detail.marks.last = picture_.marks.next_id();
  if (!instruction.result.name.empty()) detail.defines = value_called(instruction.result.name);
  picture_.lines.add({kind, picture_.strings.keep(std::move(text)), picture_.details.add(detail)});
}

}  // namespace graph
