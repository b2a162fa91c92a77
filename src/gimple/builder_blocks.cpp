// Blocks: their statements, and what they say of their edges.
#include "gimple/brackets.h"
#include "gimple/builder.h"
#include "gimple/cleaning.h"
#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

BlockNumber first_number(std::string_view text) {
  return leading_number(text.substr(text.find_first_of("0123456789")));
}

/// The flags of an edge are in capitals, between parentheses and commas.
bool has_flag(std::string_view edge, std::string_view flag) {
  for (std::size_t at = edge.find(flag); at != std::string_view::npos; at = edge.find(flag, at + 1))
    if ((edge[at - 1] == '(' || edge[at - 1] == ',') &&
        edge.find_first_of(",)", at) == at + flag.size())
      return true;
  return false;
}

Opcode opcode_of(std::string_view text) {
  if (text.starts_with("resx ") && is_number(text.substr(5))) return Opcode::resx;
  if (text.starts_with("eh_dispatch ") && is_number(text.substr(12))) return Opcode::eh_dispatch;
  if (text.starts_with("// predicted")) return Opcode::predict;
  if (text == "GIMPLE_NOP") return Opcode::nop;
  if (text.starts_with("#pragma") || text.starts_with("GIMPLE_OMP")) return Opcode::omp;
  if (text.starts_with("__transaction_")) return Opcode::transaction;
  if (find_call(text)) return Opcode::call;
  return split_assignment(text).left.empty() ? Opcode::other : Opcode::assign;
}

/// A switch or a label without the `[12.50%]` after each label.
std::string without_probabilities(std::string_view text) {
  std::string plain;
  for (std::size_t open = 0; (open = text.find(" [")) != std::string_view::npos;) {
    plain += text.substr(0, open);
    text.remove_prefix(std::min(text.find(']', open), text.size() - 1) + 1);
  }
  return plain.append(text);
}

}  // namespace

void Builder::begin_block(Span heading) {
  const BlockNumber number = first_number(slice(text_, heading));
  const std::string_view text = slice(text_, heading);
  has_old_heading_ = text.ends_with(">:") || text.ends_with("%]:");
  heading.begin += static_cast<Offset>(slice(text_, heading).find_first_not_of("; \t"));
  // With some flags a block has both kinds of heading.
  if (body_->blocks.empty() || block().number != number) body_->blocks.push_back({number, heading});
}

void Builder::add_predecessor(Span edge) {
  const std::string_view text = slice(text_, edge);
  if (!text.starts_with("ENTRY")) return;
  body_->entry = block().number;
  body_->lists_flags = has_flag(text, "FALLTHRU");
}

void Builder::add_successor(Span edge) {
  const std::string_view text = slice(text_, edge);
  if (!is_digit(text[0]) || has_flag(text, "FAKE")) return;
  EdgeKind kind = EdgeKind::plain;
  if (has_flag(text, "FALLTHRU")) kind = EdgeKind::fall_through;
  if (has_flag(text, "ABNORMAL")) kind = EdgeKind::abnormal;
  if (has_flag(text, "EH")) kind = EdgeKind::unwind;
  block().listed->push_back({leading_number(text), kind, share_in(text)});
}

void Builder::add_statement(Span line) {
  const std::string_view text = clean(line);
  if (text.starts_with("gimple_") &&
      text.substr(std::min(text.find(' '), text.size())).starts_with(" <"))
    dump_.refusal = "this dump is in the form of -raw; make it again without that";
  append({opcode_of(text), text, line});
}

void Builder::add_statement(Opcode opcode, Span line) {
  std::string_view text = clean(line);
  if (opcode == Opcode::switch_ ||
      (opcode == Opcode::label && text.find('[') != std::string_view::npos))
    text = dump_.strings.keep(without_probabilities(text));
  append({opcode, text, line});
}

/// Before GCC 8, a block starts either with a heading or with a label, which its PHIs precede.
bool Builder::starts_unnumbered_block(Opcode opcode) {
  if (opcode != Opcode::label && opcode != Opcode::phi) return false;
  if (!block().jumps.empty() || (opcode == Opcode::label && has_old_heading_)) return true;
  const std::vector<Statement>& before = block().statements;
  return !before.empty() && before.back().opcode != Opcode::phi && before.back().opcode != opcode;
}

/// A label that inlining has repeated does not tell which block a jump means.
void Builder::number_labelled_blocks() {
  if (label_numbers_.empty()) return;
  std::map<std::string_view, std::vector<BasicBlock*>> labelled;
  for (BasicBlock& each : body_->blocks)
    for (const Statement& statement : each.statements)
      if (statement.opcode == Opcode::label) labelled[label_of(statement)].push_back(&each);
  for (const auto& [label, number] : label_numbers_)
    if (const auto& blocks = labelled[label];
        blocks.size() == 1 && blocks[0]->number >= first_made_up_number)
      blocks[0]->number = number;
}

void Builder::append(Statement statement) {
  const std::string_view code = statement.text.substr(0, statement.text.find('"'));
  if (statement.opcode == Opcode::phi || code.find("(D)") != std::string_view::npos)
    body_->is_ssa = true;
  for (const Uid& uid : uids_)
    if (!local_uids_.contains(uid.number)) statement.nonlocal_names.push_back(uid.end_of_name);
  if (starts_unnumbered_block(statement.opcode)) {
    const auto number = static_cast<BlockNumber>(first_made_up_number + body_->blocks.size());
    body_->blocks.push_back({number, statement.source});
    has_old_heading_ = false;
  }
  block().statements.push_back(std::move(statement));
  block().ends_in_debug = false;
}

void Builder::add_jump(EdgeKind kind, Span line) {
  const std::string_view text = slice(text_, line);
  block().jumps.push_back({first_number(text), kind, share_in(text)});
  // Before GCC 8, a jump to a block with a label is written `goto <bb 5> (label);`.
  const std::size_t open = text.find("> (");
  const std::size_t close = text.find(");");
  if (open < close && close != std::string_view::npos)
    label_numbers_[clean({line.begin + static_cast<Offset>(open + 3),
                          line.begin + static_cast<Offset>(close)})] = first_number(text);
}

void Builder::add_condition(Span line, Span if_true, Span if_false) {
  add_statement(Opcode::cond, line);
  add_jump(EdgeKind::if_true, if_true);
  add_jump(EdgeKind::if_false, if_false);
}

void Builder::add_case(Span value, Span label) {
  constexpr Offset keyword = sizeof "case";  // and its space
  Case way{clean(label), value.empty() ? EdgeKind::switch_default : EdgeKind::switch_case};
  if (!value.empty()) way.value = clean({value.begin + keyword, value.end - 1});
  if (text_.substr(label.end).starts_with(" [")) way.share = share_in(text_.substr(label.end));
  block().cases.push_back(way);
}

/// The labels of an `asm goto` are its last operands, as in `: "name" label, "other" <L1>);`.
void Builder::add_asm(Span lines) {
  uids_.clear();
  std::string text(slice(text_, lines));
  std::erase(text, '\r');
  const std::size_t operands = std::min(text.find("\" :", text.rfind('\n') + 1), text.size());
  text = text.substr(0, operands) +
         (operands == text.size() ? ""
                                  : "\"" + without_annotations(text.substr(operands + 1),
                                                               has_uids_ ? &uids_ : nullptr));
  const std::string_view kept = dump_.strings.keep(std::move(text));
  append({Opcode::asm_, kept, lines});
  if (!kept.substr(0, kept.find('(')).ends_with(" goto") ||
      kept.rfind(" : ") == std::string_view::npos)
    return;
  const std::string_view list = kept.substr(0, kept.size() - 2).substr(kept.rfind(" : ") + 3);
  for (const std::string_view item : split_list(list))
    block().cases.push_back({item.substr(item.rfind(' ') + 1), EdgeKind::plain});
}

}  // namespace graph::gimple
