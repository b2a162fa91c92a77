#include "ast/dump.h"

#include <fmt/core.h>

#include <array>

#include "support/text.h"

namespace graph {
namespace {

template <class Enum, std::size_t size>
std::string_view name_in(const std::array<const char*, size>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

constexpr std::array operand_kinds = {"local",    "global",    "label",         "integer",
                                      "floating", "null",      "zero",          "undefined",
                                      "poison",   "string",    "foreign-label", "assembly",
                                      "metadata", "aggregate", "expression"};
constexpr std::array roles = {"",        "load",   "store",  "update",      "offset", "callee",
                              "address", "modify", "target", "predecessor", "marker", "mention"};
constexpr std::array global_kinds = {"variable", "constant", "alias", "function"};
constexpr std::array identities = {"name", "object", "content"};
constexpr std::array tag_kinds = {"flag",    "attribute", "attachment", "debug info",
                                  "comment", "string",    "reference"};
constexpr std::array linkages = {"", "internal ", "private ", "external "};

std::string spell_type(const Type& type, std::string first, const std::string& others) {
  const std::string all = others.empty() ? first : first + ", " + others;
  const std::string space = type.size == 0 ? "" : fmt::format(" addrspace({})", type.size);
  switch (type.kind) {
    case TypeKind::unknown:
      return "?";
    case TypeKind::void_:
      return "void";
    case TypeKind::integer:
    case TypeKind::byte:
      if (type.name.empty())
        return fmt::format("{}{}", type.kind == TypeKind::byte ? 'b' : 'i', type.size);
      return type.name.str();
    case TypeKind::pointer:
      if (!type.name.empty()) return type.name.str();
      return (first.empty() ? "ptr" : "ptr<" + first + ">") + space;
    case TypeKind::function:
      return fmt::format("({}{}) -> {}", others,
                         !type.is_variadic ? ""
                         : others.empty()  ? "..."
                                           : ", ...",
                         first);
    case TypeKind::array:
      return fmt::format("[{} x {}]", type.size, first);
    case TypeKind::vector:
      return fmt::format("<{} x {}>", type.size, first);
    case TypeKind::scalable_vector:
      return fmt::format("<vscale x {} x {}>", type.size, first);
    case TypeKind::structure:
      return "{" + all + "}";
    case TypeKind::packed_structure:
      return "<{" + all + "}>";
    case TypeKind::named:
      return quote(type.name.str());
    default:
      return type.name.str();
  }
}

/// A deeply nested type is cut short, since spelling it for each level would take quadratic space.
IdVector<TypeId, std::string> spell_types(const TypeTable& types) {
  constexpr std::size_t longest = 200;
  IdVector<TypeId, std::string> spellings;
  for (const TypeId id : types.ids()) {
    const std::span<const TypeId> parts = types.parts(id);
    std::string others;
    for (std::size_t i = 1; i < parts.size() && others.size() < longest; ++i)
      others += (i > 1 ? ", " : "") + spellings[parts[i]];
    spellings.add(
        spell_type(types[id], parts.empty() ? "" : spellings[parts[0]], others).substr(0, longest));
  }
  return spellings;
}

class Dumper {
 public:
  Dumper(const Module& module, DumpStyle style) : module_(module), style_(style) {
    if (module.parts.has(Part::types)) types_ = spell_types(module.types);
  }

  std::string take() { return std::move(out_); }

  void put_declarations() {
    for (const TypeDefinition& type : module_.type_definitions)
      put("type {}{}\n", name(type.mention), type_suffix({type.body}));
    for (const Global& global : module_.globals) put_global(global);
  }

  void put_entities() {
    put("\n");
    for (const Entity& entity : module_.entities->all)
      put("entity {} {}{}, known by {}\n", name_of(entity.kind),
          printable(entity.mention.name.str()), span(entity.span),
          name_in(identities, entity.identity));
    for (const Tag& tag : module_.entities->tags)
      put("tag {} {}{}\n", name_in(tag_kinds, tag.kind), quote(module_.one_line(tag.span)),
          span(tag.span));
  }

  void put_function(const Function& function) {
    put("\nfunction {}{}{}{}{}\n", name(function.mention), span(function.span),
        span(function.header),
        function.types.was_requested() ? type_suffix(function.types->result) : "",
        function.has_doubts ? " with doubts" : "");
    for (const DefinitionId id : function.parameters)
      put("  parameter {}\n", definition(function, id));
    if (function.locals.was_requested())
      for (const Local& local : *function.locals)
        put("  variable {} of type {}{}{}\n", name(local.mention),
            quote(module_.one_line(local.type)), local.is_in_memory ? " in memory" : "",
            local.is_doubtful ? " with doubts" : "");
    if (function.declarations.was_requested())
      for (const Declaration& declaration : *function.declarations)
        put("  declaration {}\n", quote(module_.one_line(declaration.span)));
    for (const Block& block : function.blocks) put_block(function, block);
    if (function.def_use.was_requested())
      for (const ValueId id : function.def_use->values.ids()) put_value(function, id);
  }

 private:
  template <class... Args>
  void put(fmt::format_string<Args...> format, Args&&... args) {
    out_ += fmt::format(format, std::forward<Args>(args)...);
  }

  [[nodiscard]] std::string span(Span where) const {
    return style_ == DumpStyle::plain ? "" : fmt::format("@{}-{}", where.begin, where.end);
  }

  /// LLVM's `%"1"` and `%1` are two names.
  [[nodiscard]] std::string name(const Mention& mention) const {
    const std::string text = printable(mention.name.str());
    return (is_number(mention.name.text()) ? quote(text) : text) + span(mention.span);
  }

  [[nodiscard]] std::string type_suffix(StatedType type) const {
    if (types_.empty() || type.id == unknown_type) return "";
    return ": " + types_[type.id] + span(type.span);
  }

  [[nodiscard]] std::string definition(const Function& function, DefinitionId id) const {
    return name(function.definitions[id]) +
           (function.types.was_requested() ? type_suffix({function.types->definitions[id]}) : "");
  }

  void put_operand(const Operand& operand, StatedType type) {
    const bool is_leaf = !operand.is_name() && operand.kind < OperandKind::aggregate;
    const std::string text =
        is_leaf ? printable(module_.one_line(operand.mention.span)) + span(operand.mention.span)
                : name(operand.mention);
    put("      {}{}{}{}", operand.is_part ? "  " : "", name_in(operand_kinds, operand.kind),
        text.empty() ? "" : " ", text);
    if (operand.part_count > 0) put(" of the last {}", operand.part_count);
    out_ += type_suffix(type);
    if (operand.role != Role::value) put(" ({})", name_in(roles, operand.role));
    put("{}\n", operand.is_doubtful ? " with doubts" : "");
  }

  void put_global(const Global& global) {
    put("{}{} {}{}", name_in(linkages, global.linkage), name_in(global_kinds, global.kind),
        name(global.mention), type_suffix(global.type));
    if (!global.target.empty()) put(" for {}", global.target.str());
    put("{}\n", global.is_doubtful ? " with doubts" : "");
    for (const OperandId id : global.initializer)
      put_operand(module_.initializers->operands[id],
                  types_.empty() ? StatedType{} : module_.initializers->types[id]);
  }

  void put_block(const Function& function, const Block& block) {
    put("  block {}{}{}\n", name(block.label),
        block.has_hidden_predecessors ? " with hidden predecessors" : "",
        block.has_hidden_successors ? " with hidden successors" : "");
    for (const InstructionId id : block.instructions) put_instruction(function, id);
    for (const Successor& edge : function.successors[block.successors]) {
      put("    -> {} ({}", edge.is_next ? "the next block" : name(edge.target), name_of(edge.kind));
      if (!edge.case_value.empty())
        put(" {}{}", module_.one_line(edge.case_value), span(edge.case_value));
      if (edge.share != unknown_share) put(", {:.0f}%", 100 * edge.share);
      put(")\n");
    }
  }

  void put_instruction(const Function& function, InstructionId id) {
    const Instruction& instruction = function.instructions[id];
    put("    #{} ", index_of(id));
    for (const DefinitionId result : instruction.results)
      put("{}{}", definition(function, result),
          result == instruction.results.back() ? " = " : ", ");
    put("{}{}", module_.opcodes[instruction.opcode], span(instruction.span));
    const bool has_types = function.types.was_requested();
    if (has_types) out_ += type_suffix(function.types->instructions[id]);
    put_flags(instruction);
    if (function.places.was_requested()) put_places((*function.places)[id]);
    put("\n");
    for (const OperandId operand : instruction.operands)
      put_operand(function.operand(operand),
                  has_types ? function.types->operands[operand] : StatedType{});
  }

  void put_flags(const Instruction& instruction) {
    if (instruction.is_terminator) put(" [terminator]");
    if (instruction.is_phi) put(" [phi]");
    if (instruction.is_call) put(" [call]");
    if (instruction.is_debug_note) put(" [debug note]");
    if (instruction.is_broken) put(" [broken]");
    if (instruction.assigns_global) put(" [assigns a global]");
  }

  void put_places(PlaceId id) {
    for (std::string_view word = "at"; id != no_id<PlaceId>; word = "inlined at") {
      const SourcePlace& place = (*module_.places)[id];
      put(" {} {}:{}:{}", word, printable(place.file), place.line, place.column);
      id = place.inlined_at;
    }
  }

  void put_value(const Function& function, ValueId id) {
    const DefUse& chains = *function.def_use;
    const Value& value = chains.values[id];
    put("  value {}", printable(value.name.str()));
    if (value.variable != no_id<LocalId>)
      put(" of variable {}", name((*function.locals)[value.variable].mention));
    put(": defined by");
    if (chains.definitions[id].empty()) put(" nothing");
    for (const DefinitionId definition : chains.definitions[id]) {
      const InstructionId definer = chains.definer[definition];
      definer == no_id<InstructionId> ? put(" the caller") : put(" #{}", index_of(definer));
    }
    if (!chains.uses[id].empty()) put(", used by");
    for (const OperandId use : chains.uses[id]) put(" #{}", index_of(chains.user[use]));
    put("\n");
  }

  const Module& module_;
  DumpStyle style_;
  IdVector<TypeId, std::string> types_;
  std::string out_;
};

}  // namespace

std::string dump(const Module& module, DumpStyle style) {
  Dumper dumper(module, style);
  dumper.put_declarations();
  for (const Function& function : module.functions) dumper.put_function(function);
  if (module.entities.was_requested()) dumper.put_entities();
  return dumper.take();
}

std::string dump(const Module& module, const Function& function, DumpStyle style) {
  Dumper dumper(module, style);
  dumper.put_function(function);
  return dumper.take();
}

}  // namespace graph
