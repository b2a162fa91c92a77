#include "bril/lower.h"

#include <unordered_map>
#include <unordered_set>

#include "bril/opcodes.h"
#include "bril/text/code_tokens.h"
#include "bril/text/parse.h"
#include "support/text.h"

namespace graph::bril {
namespace {

std::string spell(Name name, Scope scope) {
  const std::string sigil = scope == Scope::global ? "@" : scope == Scope::label ? "." : "";
  return sigil + name.str();
}

Mention mention_of(const Word& word) { return {word ? Name(word.text) : Name(), word.span}; }

class Opcodes {
 public:
  explicit Opcodes(Module& module) : names_(module.opcodes) {
    for (const Signature& signature : signatures) id_of(signature.name);
  }

  OpcodeId of(const Item& item) {
    const bool is_unclear = item.is_broken && find_signature(item.op.text) == nullptr;
    return id_of(is_unclear ? "(invalid)" : item.op.text);
  }

 private:
  OpcodeId id_of(std::string_view name) {
    const auto [entry, is_new] = ids_.try_emplace(name, names_.next_id());
    if (is_new) names_.add(name);
    return entry->second;
  }

  IdVector<OpcodeId, std::string_view>& names_;
  std::unordered_map<std::string_view, OpcodeId> ids_;
};

class FunctionLowerer {
 public:
  FunctionLowerer(const Function& from, Opcodes& opcodes, StringPool& pool,
                  Diagnostics& diagnostics)
      : from_(from), opcodes_(opcodes), pool_(pool), diagnostics_(diagnostics) {}

  graph::Function run() {
    to_.mention = mention_of(from_.name);
    to_.span = from_.span;
    for (const Field& parameter : from_.parameters) {
      to_.parameters.push_back(mention_of(parameter.name));
      declare(parameter.name, parameter.type);
    }
    for (const Item& item : from_.items) {
      if (item.label) labels_.insert(item.label.text);
      for (const Word& label : item.labels) labels_.insert(label.text);
    }
    for (const Item& item : from_.items) item.label ? add_label(item) : add_instruction(item);
    if (state_ == State::forked) begin_block(unnamed(from_.span.end - 1));
    return std::move(to_);
  }

 private:
  enum class State : std::uint8_t {
    closed,  // there is no block, or the last ends in a terminator
    open,
    forked,  // the last block has ended, with an edge to the next
  };

  void declare(const Word& name, const Word& type) {
    if (variables_.insert(name.text).second) to_.locals.push_back({mention_of(name), type.span});
  }

  /// The reference tools' b1, b2, ..., but never a name that a label has or a jump means.
  Mention unnamed(Offset place) {
    std::string name;
    do name = fmt::format("b{}", ++last_number_);
    while (labels_.contains(name));
    return {Name(pool_.keep(std::move(name))), Span::at(place)};
  }

  void begin_block(const Mention& label) {
    const InstructionId instruction = to_.instructions.next_id();
    const SuccessorId successor = to_.successors.next_id();
    to_.blocks.add({label, {instruction, instruction}, {successor, successor}, false});
    state_ = State::open;
  }

  void add_successor(const Successor& successor) {
    to_.successors.add(successor);
    to_.blocks.back().successors.last = to_.successors.next_id();
  }

  void add_label(const Item& item) {
    if (state_ == State::open) add_successor({{}, {}, EdgeKind::fall_through, true});
    begin_block(mention_of(item.label));
  }

  void add_instruction(const Item& item) {
    if (state_ != State::open) begin_block(unnamed(item.span.begin));
    if (item.dest) declare(item.dest, item.type);
    const bool has_right_labels = item.is_broken || count_labels(item);
    to_.instructions.add({.span = item.span,
                          .result = mention_of(item.dest),
                          .operands = add_operands(item),
                          .opcode = opcodes_.of(item),
                          .is_terminator = is_terminator(item.op.text),
                          .is_call = item.op.text == "call" && !item.funcs.empty(),
                          .is_broken = item.is_broken || !has_right_labels});
    to_.blocks.back().instructions.last = to_.instructions.next_id();
    add_edges(item);
  }

  IdRange<OperandId> add_operands(const Item& item) {
    const OperandId first = to_.operands.next_id();
    for (const Word& callee : item.funcs)
      to_.operands.add({mention_of(callee), Scope::global, Use::call});
    for (const Word& arg : item.args)
      to_.operands.add(
          {mention_of(arg), Scope::local, item.is_shadow(arg) ? Use::marker : Use::load});
    if (item.dest) to_.operands.add({mention_of(item.dest), Scope::local, Use::store});
    return {first, to_.operands.next_id()};
  }

  bool count_labels(const Item& item) {
    const Signature* const signature = find_signature(item.op.text);
    if (signature == nullptr || signature->labels == 0 || signature->labels == item.labels.size())
      return true;
    const bool lacks_dot = item.args.size() > signature->arity();
    diagnostics_.error("label-count", item.span, "'{}' takes {}, not {}{}", signature->name,
                       counted(signature->labels, "label"), item.labels.size(),
                       lacks_dot ? "; a label starts with '.'" : "");
    return false;
  }

  void add_edges(const Item& item) {
    const std::string_view op = item.op.text;
    const auto jump = [&](EdgeKind first, EdgeKind others) {
      for (const Word& label : item.labels)
        add_successor({mention_of(label), {}, &label == item.labels.data() ? first : others});
    };
    const auto fork = [&](EdgeKind onward, EdgeKind away) {
      add_successor({{}, {}, onward, true});
      jump(away, away);
      state_ = State::forked;
    };
    if (is_terminator(op)) state_ = State::closed;
    if (op == "jmp") jump(EdgeKind::plain, EdgeKind::plain);
    if (op == "br") jump(EdgeKind::if_true, EdgeKind::if_false);
    if (op == "guard") fork(EdgeKind::if_true, EdgeKind::if_false);
    // A made-up effect that names labels may jump to them. One with a result is more like a phi.
    if (!item.labels.empty() && !item.dest && find_signature(op) == nullptr)
      fork(EdgeKind::fall_through, EdgeKind::abnormal);
  }

  const Function& from_;
  Opcodes& opcodes_;
  StringPool& pool_;
  Diagnostics& diagnostics_;
  graph::Function to_;
  State state_ = State::closed;
  std::unordered_set<std::string_view> labels_;
  std::unordered_set<std::string_view> variables_;
  std::size_t last_number_ = 0;
};

}  // namespace

Module lower(const Program& program, Diagnostics& diagnostics) {
  Module module;
  module.notation = {spell, program.form == Form::text ? tidy_text : as_it_is, scan_code};
  Opcodes opcodes(module);
  for (const Function& function : program.functions) {
    const FunctionId body =
        module.functions.add(FunctionLowerer(function, opcodes, module.strings, diagnostics).run());
    module.globals.add(
        {.mention = mention_of(function.name), .kind = GlobalKind::function, .body = body});
  }
  for (const Import& import : program.imports)
    for (const ImportedName& function : import.functions)
      module.globals.add({mention_of(function.local_name()), GlobalKind::function});
  return module;
}

}  // namespace graph::bril
