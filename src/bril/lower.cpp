#include "bril/lower.h"

#include <unordered_map>
#include <unordered_set>

#include "ast/builder.h"
#include "bril/opcodes.h"
#include "bril/semantics.h"
#include "bril/spelling.h"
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

TypeId intern(TypeTable& types, std::string_view spelling) {
  std::size_t pointers = 0;
  for (; !pointee_of(spelling).empty(); ++pointers) spelling = pointee_of(spelling);
  Type type{TypeKind::named, 0, Name(spelling)};
  if (spelling == "bool") type = {TypeKind::integer, 1, type.name};
  if (spelling == "char") type = {TypeKind::integer, 32, type.name};
  if (spelling == "int") type = {TypeKind::integer, 64, type.name};
  if (spelling == "float") type = {TypeKind::floating, 64, type.name};
  TypeId id = spelling.empty() || spelling == "any" ? unknown_type : types.intern(type);
  for (; pointers > 0; --pointers) id = types.intern({TypeKind::pointer}, id);
  return id;
}

OperandKind kind_of(const Item& constant) {
  if (constant.value.kind == ValueKind::null) return OperandKind::null;
  const bool is_floating = constant.value.kind == ValueKind::real || constant.type.text == "float";
  return is_floating ? OperandKind::floating : OperandKind::integer;
}

Role role_of(const Item& item, const Word& arg) {
  if (item.is_shadow(arg)) return Role::marker;
  if (&arg != item.args.data()) return Role::value;
  if (item.op.text == "load") return Role::load;
  if (item.op.text == "store") return Role::store;
  return item.op.text == "ptradd" ? Role::offset : Role::value;
}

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
  FunctionLowerer(const Function& from, Module& module, Opcodes& opcodes, Diagnostics& diagnostics)
      : from_(from),
        module_(module),
        opcodes_(opcodes),
        diagnostics_(diagnostics),
        to_(module.parts) {}

  graph::Function run() {
    to_.function().mention = mention_of(from_.name);
    to_.function().span = from_.span;
    to_.set_result_type({from_.type ? type_of(from_.type) : void_type, from_.type.span});
    for (const Field& parameter : from_.parameters) {
      to_.add_parameter(mention_of(parameter.name), type_of(parameter.type));
      declare(parameter.name, parameter.type);
    }
    for (const Item& item : from_.items) {
      if (item.label) labels_.insert(item.label.text);
      for (const Word& label : item.labels) labels_.insert(label.text);
    }
    for (const Item& item : from_.items) item.label ? add_label(item) : add_instruction(item);
    if (state_ == State::forked) begin_block(unnamed(from_.span.end - 1));
    if (module_.parts.has(Part::values)) bind_values(to_.function());
    if (module_.parts.has(Part::semantics)) add_semantics(from_, module_.types, to_.function());
    return std::move(to_.function());
  }

 private:
  enum class State : std::uint8_t {
    closed,  // there is no block, or the last ends in a terminator
    open,
    forked,  // the last block has ended, with an edge to the next
  };

  void declare(const Word& name, const Word& type) {
    if (module_.parts.has(Part::variables) && variables_.insert(name.text).second)
      to_.add_local({mention_of(name), type.span});
  }

  TypeId type_of(const Word& type) {
    return module_.parts.has(Part::types) ? intern(module_.types, type.text) : unknown_type;
  }

  /// The reference tools' b1, b2, ..., but never a name that a label has or a jump means.
  Mention unnamed(Offset place) {
    std::string name;
    do name = fmt::format("b{}", ++last_number_);
    while (labels_.contains(name));
    return {Name(module_.strings.keep(std::move(name))), Span::at(place)};
  }

  void begin_block(const Mention& label) {
    to_.begin_block(label).needs_terminator = false;
    state_ = State::open;
  }

  void add_label(const Item& item) {
    if (state_ == State::open) to_.add_successor({{}, {}, EdgeKind::fall_through, true});
    begin_block(mention_of(item.label));
  }

  void add_instruction(const Item& item) {
    if (state_ != State::open) begin_block(unnamed(item.span.begin));
    if (item.dest) {
      declare(item.dest, item.type);
      to_.add_result(mention_of(item.dest), type_of(item.type));
    }
    add_operands(item);
    Instruction& added = to_.add_instruction(item.span, opcodes_.of(item));
    added.is_terminator = is_terminator(item.op.text);
    added.is_phi = item.op.text == "phi";
    added.is_call = item.op.text == "call" && !item.funcs.empty();
    added.is_broken = item.is_broken || !count_labels(item);
    add_edges(item);
  }

  void add_operands(const Item& item) {
    const auto add = [&](const Word& word, OperandKind kind, Role role) {
      to_.add_operand({.mention = mention_of(word), .kind = kind, .role = role});
    };
    for (const Word& callee : item.funcs) add(callee, OperandKind::global, Role::callee);
    // A phi lists all its values and then all its labels, and the AST has them in pairs.
    const std::size_t pairs =
        item.op.text == "phi" ? std::min(item.args.size(), item.labels.size()) : 0;
    for (std::size_t i = 0; i < item.args.size(); ++i) {
      add(item.args[i], OperandKind::local, role_of(item, item.args[i]));
      if (i < pairs) add(item.labels[i], OperandKind::label, Role::predecessor);
    }
    for (const Word& label : std::span(item.labels).subspan(pairs))
      add(label, OperandKind::label, item.dest ? Role::mention : Role::target);
    if (item.value.word)
      to_.add_operand({.mention = {{}, item.value.word.span}, .kind = kind_of(item)},
                      {type_of(item.type)});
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
        to_.add_successor({mention_of(label), {}, &label == item.labels.data() ? first : others});
    };
    const auto fork = [&](EdgeKind onward, EdgeKind away) {
      to_.add_successor({{}, {}, onward, true});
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
  Module& module_;
  Opcodes& opcodes_;
  Diagnostics& diagnostics_;
  FunctionBuilder to_;
  State state_ = State::closed;
  std::unordered_set<std::string_view> labels_;
  std::unordered_set<std::string_view> variables_;
  std::size_t last_number_ = 0;
};

void add_entities(const Program& program, Module& module) {
  auto& entities = module.entities->all;
  for (const Import& import : program.imports) {
    const Name name(module.strings.keep(fmt::format("import from \"{}\"", import.path.text)));
    entities.add({.mention = {name, Span::at(import.span.begin)}, .span = import.span});
  }
  for (const Struct& type : program.structs)
    entities.add({.kind = EntityKind::type, .mention = mention_of(type.name), .span = type.span});
  for (const FunctionId id : module.functions.ids())
    entities.add({.kind = EntityKind::function,
                  .mention = module.functions[id].mention,
                  .span = {},
                  .function = id});
}

}  // namespace

Module lower(const Program& program, Parts parts, Diagnostics& diagnostics) {
  Module module(parts);
  module.notation = {spell, program.form == Form::text ? tidy_text : as_it_is, scan_code};
  module.rules = {.has_globals = false, .has_strict_ssa = false};
  Opcodes opcodes(module);
  for (const Function& function : program.functions) {
    const FunctionId body =
        module.functions.add(FunctionLowerer(function, module, opcodes, diagnostics).run());
    module.globals.add(
        {.mention = mention_of(function.name), .kind = GlobalKind::function, .body = body});
  }
  for (const Import& import : program.imports)
    for (const ImportedName& function : import.functions)
      module.globals.add(
          {mention_of(function.local_name()), GlobalKind::function, Linkage::external});
  if (parts.has(Part::entities)) add_entities(program, module);
  return module;
}

}  // namespace graph::bril
