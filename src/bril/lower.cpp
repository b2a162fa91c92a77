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

class Lowerer::Opcodes {
 public:
  explicit Opcodes(Module& module) : names_(module.opcodes) {
    for (const Signature& signature : signatures) id_of(signature.name);
  }

  OpcodeId of(const Item& item, const Signature* signature) {
    if (signature != nullptr) return id_at<OpcodeId>(static_cast<std::size_t>(signature->opcode));
    return id_of(item.is_broken ? "(invalid)" : item.op.text);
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

/// Names the blocks that have no label. They get the reference tools' b1, b2, ..., but never a name
/// that a label has or a jump means, and so only once the whole function is known.
class Lowerer::BlockNamer {
 public:
  explicit BlockNamer(StringPool& pool) : pool_(pool) {}

  void avoid(const Word& label) {
    if (label.text.size() > 1 && label.text[0] == 'b' && is_digit(label.text[1]))
      taken_.insert(label.text);
  }

  void name_blocks(graph::Function& function) {
    std::size_t next = 0;
    for (Block& block : function.blocks) {
      if (!block.label.name.empty()) continue;
      while (taken_.contains(candidate(next))) ++next;
      block.label.name = Name(candidate(next++));
    }
    if (!taken_.empty()) taken_ = Names();
  }

 private:
  using Names = std::unordered_set<std::string_view>;

  std::string_view candidate(std::size_t index) {
    if (index == candidates_.size())
      candidates_.push_back(pool_.keep(fmt::format("b{}", index + 1)));
    return candidates_[index];
  }

  StringPool& pool_;
  std::vector<std::string_view> candidates_;  // All functions share these strings.
  Names taken_;
};

/// Lowers one function after another.
class Lowerer::FunctionLowerer {
 public:
  FunctionLowerer(Module& module, Diagnostics& diagnostics)
      : module_(module),
        opcodes_(module),
        block_namer_(module.strings),
        diagnostics_(diagnostics),
        to_(module.parts) {}

  void add_items(const Function& from, std::span<const Item> items) {
    if (!std::exchange(has_header_, true)) add_header(from);
    for (const Item& item : items) item.label ? add_label(item) : add_instruction(item);
  }

  graph::Function finish(const Function& from) {
    to_.function().span = from.span;
    if (state_ == State::forked) begin_unnamed_block(from.span.end - 1);
    graph::Function function = take_function();
    block_namer_.name_blocks(function);
    if (module_.parts.has(Part::values)) bind_values(function);
    if (module_.parts.has(Part::semantics)) add_semantics(from, module_.types, function);
    has_header_ = false;
    state_ = State::closed;
    if (!variables_.empty()) variables_ = decltype(variables_)();
    return function;
  }

 private:
  enum class State : std::uint8_t {
    closed,  // there is no block, or the last ends in a terminator
    open,
    forked,  // the last block has ended, with an edge to the next
  };

  void add_header(const Function& from) {
    to_.function().mention = mention_of(from.name);
    to_.set_result_type({from.type ? type_of(from.type) : void_type, from.type.span});
    for (const Field& parameter : from.parameters) {
      to_.add_parameter(mention_of(parameter.name), type_of(parameter.type));
      declare(parameter.name, parameter.type);
    }
  }

  /// The builder hands out a copy, which for a long function would double its memory for a while.
  graph::Function take_function() {
    constexpr std::size_t most_copied = 10'000;
    if (to_.function().instructions.size() <= most_copied) return to_.finish();
    return std::move(std::exchange(to_, FunctionBuilder(module_.parts)).function());
  }

  void declare(const Word& name, const Word& type) {
    if (module_.parts.has(Part::variables) && variables_.insert(name.text).second)
      to_.add_local({mention_of(name), type.span});
  }

  TypeId type_of(const Word& type) {
    return module_.parts.has(Part::types) ? intern(module_.types, type.text) : unknown_type;
  }

  void begin_block(const Mention& label) {
    to_.begin_block(label).needs_terminator = false;
    state_ = State::open;
  }

  void begin_unnamed_block(Offset place) { begin_block({{}, Span::at(place)}); }

  void add_label(const Item& item) {
    block_namer_.avoid(item.label);
    if (state_ == State::open) to_.add_successor({{}, {}, EdgeKind::fall_through, true});
    begin_block(mention_of(item.label));
  }

  void add_instruction(const Item& item) {
    if (state_ != State::open) begin_unnamed_block(item.span.begin);
    for (const Word& label : item.labels) block_namer_.avoid(label);
    if (item.dest) {
      declare(item.dest, item.type);
      to_.add_result(mention_of(item.dest), type_of(item.type));
    }
    if (module_.parts.has(Part::operands)) add_operands(item);
    const Signature* const signature = find_signature(item.op.text);
    Instruction& added = to_.add_instruction(item.span, opcodes_.of(item, signature));
    added.is_terminator = is_terminator(item.op.text);
    added.is_phi = item.op.text == "phi";
    added.is_call = item.op.text == "call" && !item.funcs.empty();
    added.is_broken = item.is_broken || !count_labels(item, signature);
    add_edges(item, signature);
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

  bool count_labels(const Item& item, const Signature* signature) {
    if (signature == nullptr || signature->labels == 0 || signature->labels == item.labels.size())
      return true;
    const bool lacks_dot = item.args.size() > signature->arity();
    diagnostics_.error("label-count", item.span, "'{}' takes {}, not {}{}", signature->name,
                       counted(signature->labels, "label"), item.labels.size(),
                       lacks_dot ? "; a label starts with '.'" : "");
    return false;
  }

  void add_edges(const Item& item, const Signature* signature) {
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
    if (!item.labels.empty() && !item.dest && signature == nullptr)
      fork(EdgeKind::fall_through, EdgeKind::abnormal);
  }

  Module& module_;
  Opcodes opcodes_;
  BlockNamer block_namer_;
  Diagnostics& diagnostics_;
  FunctionBuilder to_;
  bool has_header_ = false;
  State state_ = State::closed;
  std::unordered_set<std::string_view> variables_;
};

Lowerer::Lowerer(Parts parts)
    : module_(parts), functions_(std::make_unique<FunctionLowerer>(module_, diagnostics_)) {}

Lowerer::~Lowerer() = default;

void Lowerer::continue_function(const Function& function, std::span<const Item> items) {
  functions_->add_items(function, items);
}

void Lowerer::end_function(const Function& function) {
  functions_->add_items(function, function.items);
  const FunctionId body = module_.functions.add(functions_->finish(function));
  module_.globals.add(
      {.mention = mention_of(function.name), .kind = GlobalKind::function, .body = body});
}

Module Lowerer::finish(const Program& program, Diagnostics& diagnostics) {
  module_.notation = {spell, program.form == Form::text ? tidy_text : as_it_is, scan_code};
  module_.rules = {.has_globals = false, .has_strict_ssa = false};
  for (const Import& import : program.imports)
    for (const ImportedName& function : import.functions)
      module_.globals.add(
          {mention_of(function.local_name()), GlobalKind::function, Linkage::external});
  if (module_.parts.has(Part::entities)) add_entities(program, module_);
  diagnostics.add_all(diagnostics_.all());
  return std::move(module_);
}

Module lower(const Program& program, Parts parts, Diagnostics& diagnostics) {
  Lowerer lowerer(parts);
  for (const Function& function : program.functions) lowerer.end_function(function);
  return lowerer.finish(program, diagnostics);
}

}  // namespace graph::bril
