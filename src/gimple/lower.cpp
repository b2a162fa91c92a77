#include "gimple/lower.h"

#include <map>
#include <optional>
#include <set>

#include "ast/name_table.h"
#include "gimple/brackets.h"
#include "gimple/code_tokens.h"
#include "gimple/entities.h"
#include "gimple/operands.h"
#include "gimple/semantics.h"

namespace graph::gimple {
namespace {

std::string spell(Name name, Scope scope) {
  return scope == Scope::label && name.is_number() ? "<bb " + name.str() + ">" : name.str();
}

/// A pointer to something volatile is not volatile itself.
bool is_volatile(std::string_view type) {
  return type.find("volatile", type.rfind('*') + 1) != std::string_view::npos;
}

/// An SSA name such as `i_3` is a value of its own, and a version of the variable `i`.
void bind_versions(Function& function, const Body& body) {
  NameTable<LocalId> locals(function.locals->size());
  for (const LocalId id : function.locals->ids())
    locals.add((*function.locals)[id].mention.name, id);
  for (Value& value : function.def_use->values)
    if (const Variable* const variable = find_variable(body, value.name.text()))
      value.variable = locals.find(Name(variable->name));
}

class Lowerer {
 public:
  Lowerer(const Dump& dump, Reading& reading)
      : dump_(dump),
        module_(reading.module),
        parts_(module_.parts),
        diagnostics_(reading.diagnostics),
        to_(parts_) {
    if (parts_.has(Part::operands)) operands_.emplace(dump, module_, to_, text_);
  }

  void run() {
    module_.notation = {spell, as_it_is, scan_code};
    module_.rules.shows_initializers = false;
    for (const std::string_view name : opcode_names)
      module_.opcode_synonyms.emplace_back(module_.strings.keep("gimple_" + std::string(name)),
                                           module_.opcodes.add(name));
    module_.opcode_synonyms.emplace_back("if", static_cast<OpcodeId>(Opcode::cond));
    for (const Body& body : dump_.bodies) add_function(body);
    if (operands_) operands_->add_globals();
    text_.move_to(module_);
    if (parts_.has(Part::entities)) add_made_up_names(module_);
  }

 private:
  void add_function(const Body& body) {
    Function& function = to_.function();
    function.mention = {Name(body.symbol), text_.put(body.symbol, body.source)};
    if (operands_) operands_->begin_function(body);
    add_header(body);
    if (parts_.has(Part::variables)) add_locals(body);
    if (parts_.has(Part::entities)) add_declarations(body, module_, function, text_);
    name_unnumbered_blocks(body);
    for (const BasicBlock& block : body.blocks) add_block(block);
    if (body.fault)
      diagnostics_.error(body.fault->kind, text_.put("?", body.fault->source), "{}",
                         body.fault->message);
    function.span = {function.mention.span.begin, text_.end()};

    const FunctionId id = module_.functions.add(to_.finish());
    module_.globals.add(
        {.mention = module_.functions[id].mention, .kind = GlobalKind::function, .body = id});
    if (parts_.has(Part::entities)) add_function_entity(body, id, module_);
    if (parts_.has(Part::values)) bind_values(module_.functions[id]);
    if (parts_.has(Part::variables)) bind_versions(module_.functions[id], body);
    if (parts_.has(Part::semantics)) add_semantics(body, module_.functions[id]);
  }

  TypeId type_of(std::string_view name) {
    return operands_ ? operands_->type_of(name) : unknown_type;
  }

  void add_header(const Body& body) {
    to_.function().header = text_.put(body.signature, body.source);
    for (const Variable& parameter : std::span(body.variables).first(body.parameter_count))
      to_.add_parameter(text_.mention_of(parameter.name), type_of(parameter.name));
  }

  void add_locals(const Body& body) {
    for (const Variable& variable : body.variables)
      if (!variable.is_temporary)
        to_.add_local({.mention = {Name(variable.name), text_.put(variable.name, variable.source)},
                       .type = text_.put(variable.type, variable.source),
                       .is_doubtful = operands_->is_doubtful(variable.name),
                       .has_namesake = variable.has_namesake,
                       .is_shared = variable.is_static || is_volatile(variable.type)});
  }

  void name_unnumbered_blocks(const Body& body) {
    block_names_.clear();
    std::set<std::string_view> taken;
    for (const BasicBlock& block : body.blocks)
      for (const Statement& statement : block.statements)
        if (block.number >= first_made_up_number && statement.opcode == Opcode::label &&
            taken.insert(label_of(statement)).second)
          block_names_.emplace(block.number, label_of(statement));
  }

  [[nodiscard]] Name name_of_block(BlockNumber number) const {
    const auto found = block_names_.find(number);
    return found == block_names_.end() ? Name(number) : Name(found->second);
  }

  void add_block(const BasicBlock& from) {
    const Name name = name_of_block(from.number);
    Block& block = to_.begin_block({name, text_.put(spell(name, Scope::label), from.source)});
    block.needs_terminator = false;
    block.has_hidden_predecessors = from.has_hidden_predecessors;
    block.has_hidden_successors = from.has_hidden_successors;
    bool has_doubts = from.has_hidden_predecessors || from.has_hidden_successors;
    for (const Statement& statement : from.statements) add_instruction(from, statement);
    for (const Edge& edge : from.edges) {
      has_doubts = has_doubts || edge.kind == EdgeKind::doubtful;
      to_.add_successor(
          {.target = {name_of_block(edge.to), block.label.span},
           .case_value = edge.cases.empty() ? Span() : text_.put(edge.cases, from.source),
           .kind = edge.kind,
           .share = from.edges.size() > 1 ? edge.share : unknown_share});
    }
    block.is_dead_end =
        from.edges.empty() && !from.has_hidden_successors &&
        (from.statements.empty() || from.statements.back().opcode != Opcode::return_);
    if (has_doubts && parts_.has(Part::edges)) to_.function().has_doubts = true;
  }

  void add_instruction(const BasicBlock& block, const Statement& statement) {
    const Span span = text_.put(statement.text, statement.source);
    const std::string_view result = result_of(statement);
    const bool assigns_global =
        !result.empty() && operands_ && operands_->is_global(statement, result);
    if (!result.empty())
      to_.add_result(text_.mention_of(result), assigns_global ? unknown_type : type_of(result));
    const bool is_call = operands_ && operands_->add_operands(statement);
    if (operands_ && statement.opcode == Opcode::switch_) add_case_labels(block, statement);
    if (operands_ && statement.opcode == Opcode::label) operands_->add_label(label_of(statement));

    Instruction& added = to_.add_instruction(span, static_cast<OpcodeId>(statement.opcode));
    added.is_call = is_call;
    added.is_phi = statement.opcode == Opcode::phi;
    added.assigns_global = assigns_global;
    if (!parts_.has(Part::debug_info)) return;
    if (const SourcePlace place = place_before(dump_.text, statement.source.begin); place.line > 0)
      to_.function().places->back() = module_.places->add(place);
  }

  void add_case_labels(const BasicBlock& block, const Statement& statement) {
    std::string_view rest = statement.text;
    for (const Case& way : block.cases) {
      const std::size_t at = rest.find(": " + std::string(way.label));
      const std::optional<BlockNumber> target = operands_->block_labelled(way.label);
      if (at == std::string_view::npos || !target) return;
      rest.remove_prefix(at + 2);
      const Span span = text_.mention_of(rest.substr(0, way.label.size())).span;
      to_.add_operand({.mention = {name_of_block(*target), span},
                       .kind = OperandKind::label,
                       .role = Role::target});
    }
  }

  const Dump& dump_;
  Module& module_;
  Parts parts_;
  Diagnostics& diagnostics_;
  PrintedText text_;
  FunctionBuilder to_;
  std::optional<OperandLowerer> operands_;
  std::map<BlockNumber, std::string_view> block_names_;  // of the function at hand
};

}  // namespace

Reading lower(const Dump& dump, Parts parts) {
  Reading reading{Module(parts), {}};
  Lowerer(dump, reading).run();
  return reading;
}

}  // namespace graph::gimple
