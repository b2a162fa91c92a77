#include "gimple/lower.h"

#include <map>
#include <optional>
#include <unordered_set>

#include "gimple/callees.h"
#include "gimple/code_tokens.h"
#include "gimple/mentions.h"
#include "gimple/remarks.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

std::string spell(Name name, Scope scope) {
  return scope == Scope::label ? "<bb " + name.str() + ">" : name.str();
}

/// What a statement assigns, where that is a whole variable.
std::string_view result_of(const Statement& statement) {
  const Opcode opcode = statement.opcode;
  if (opcode != Opcode::assign && opcode != Opcode::call && opcode != Opcode::phi) return "";
  std::string_view left = split_assignment(statement.text).left;
  if (left.starts_with("# ")) left.remove_prefix(2);
  return left.find_first_of("*[<> ") == std::string_view::npos ? left : "";
}

class Lowerer {
 public:
  Lowerer(const Dump& dump, Depth depth, Need need, Reading& reading)
      : dump_(dump),
        has_operands_(depth != Depth::flow),
        has_remarks_(depth == Depth::remarks),
        follows_calls_(need == Need::callees),
        module_(reading.module),
        diagnostics_(reading.diagnostics) {
    if (follows_calls_ || has_remarks_) callees_.emplace(dump);
  }

  void run() {
    module_.notation = {spell, as_it_is, scan_code};
    for (const std::string_view name : opcode_names)
      module_.opcode_synonyms.emplace_back(module_.strings.keep("gimple_" + std::string(name)),
                                           module_.opcodes.add(name));
    module_.opcode_synonyms.emplace_back("if", static_cast<OpcodeId>(Opcode::cond));
    for (const Body& body : dump_.bodies) add_function(body);
    for (const Mention& variable : globals_)
      if (!function_names_.contains(variable.name.text())) module_.globals.add({variable});
    if (follows_calls_ && !ambiguous_calls_.empty())
      diagnostics_.warning("ambiguous-call", put("?", ambiguous_calls_[0]),
                           "the dump does not say which overload this is, so it counts as external "
                           "({} in all)",
                           counted(ambiguous_calls_.size(), "such call"));
    module_.text = module_.strings.keep(std::move(text_));
    module_.origins = Origins(std::move(origins_));
  }

 private:
  Span put(std::string_view text, Span source) {
    const auto begin = static_cast<Offset>(text_.size());
    text_.append(text).append("\n");
    origins_.push_back({{begin, begin + static_cast<Offset>(text.size())}, source});
    return origins_.back().printed;
  }

  void add_function(const Body& body) {
    function_ = {};
    function_.mention = {Name(body.symbol), put(body.symbol, body.source)};
    if (has_operands_) {
      add_header(body);
      add_locals(body);
    }
    for (const BasicBlock& block : body.blocks) add_block(body, block);
    if (body.fault)
      diagnostics_.error(body.fault->kind, put("?", body.fault->source), "{}", body.fault->message);
    function_.is_withheld = body.fault.has_value();
    function_.span = {function_.mention.span.begin, static_cast<Offset>(text_.size() - 1)};
    module_.globals.add({.mention = function_.mention,
                         .kind = GlobalKind::function,
                         .body = module_.functions.next_id()});
    module_.functions.add(std::move(function_));
    function_names_.insert(body.name);
  }

  void add_header(const Body& body) {
    function_.header = put(body.signature, body.source);
    for (const Variable& parameter : std::span(body.variables).first(body.parameter_count))
      function_.parameters.push_back(mention_of(body.signature, parameter.name));
  }

  void add_locals(const Body& body) {
    for (const Variable& variable : body.variables)
      if (!variable.is_temporary)
        function_.locals.push_back({{Name(variable.name), put(variable.name, variable.source)},
                                    put(variable.type, variable.source)});
    labels_.clear();
    for (const BasicBlock& block : body.blocks)
      for (const Statement& statement : block.statements)
        if (statement.opcode == Opcode::label) labels_.emplace(label_of(statement), block.number);
  }

  void add_block(const Body& body, const BasicBlock& from) {
    const Name name(from.number);
    Block block{{name, put(spell(name, Scope::label), from.source)},
                {function_.instructions.next_id()},
                {function_.successors.next_id()},
                false};
    for (const Statement& statement : from.statements) add_instruction(body, from, statement);
    if (!body.fault)
      for (const Edge& edge : from.edges)
        function_.successors.add({{Name(edge.to), block.label.span},
                                  edge.cases.empty() ? Span() : put(edge.cases, from.source),
                                  edge.kind,
                                  false,
                                  from.edges.size() > 1 ? edge.share : unknown_share});
    block.instructions.last = function_.instructions.next_id();
    block.successors.last = function_.successors.next_id();
    function_.blocks.add(block);
  }

  /// For a part of the text that was put last.
  [[nodiscard]] Mention mention_of(std::string_view text, std::string_view part) const {
    if (part.empty()) return {};
    const Offset begin =
        origins_.back().printed.begin + static_cast<Offset>(part.data() - text.data());
    return {Name(part), {begin, begin + static_cast<Offset>(part.size())}};
  }

  void add_instruction(const Body& body, const BasicBlock& block, const Statement& statement) {
    Instruction instruction{.span = put(statement.text, statement.source),
                            .result = mention_of(statement.text, result_of(statement)),
                            .operands = {function_.operands.next_id()},
                            .opcode = static_cast<OpcodeId>(statement.opcode)};
    if (has_operands_) {
      for (const Mentioned& found : find_mentions(body, statement))
        add_variable(body, found, mention_of(statement.text, found.name));
      instruction.is_call = statement.opcode == Opcode::call && add_callee(body, statement);
    }
    if (has_remarks_ && statement.opcode == Opcode::switch_) add_labels(block, statement);
    instruction.operands.last = function_.operands.next_id();
    const InstructionId id = function_.instructions.add(instruction);
    if (has_remarks_) function_.set_place(id, place_before(dump_.text, statement.source.begin));
  }

  void add_labels(const BasicBlock& block, const Statement& statement) {
    std::string_view rest = statement.text;
    for (const Case& way : block.cases) {
      const std::size_t at = rest.find(": " + std::string(way.label));
      const auto target = labels_.find(way.label);
      if (at == std::string_view::npos || target == labels_.end()) return;
      rest.remove_prefix(at + 2);
      const Span span = mention_of(statement.text, rest.substr(0, way.label.size())).span;
      function_.operands.add({{Name(target->second), span}, Scope::label});
    }
  }

  /// False for one of GCC's own operations, whose name starts with a dot.
  bool add_callee(const Body& caller, const Statement& statement) {
    const Call call = *find_call(statement.text);
    if (call.callee.starts_with('.')) return false;
    if (is_indirect(caller, call)) return true;
    function_names_.insert(call.callee);
    if (!callees_) return true;
    const std::vector<const Body*> bodies = callees_->find(caller, call);
    if (bodies.size() > 1) ambiguous_calls_.push_back(statement.source);
    Mention callee = mention_of(statement.text, call.callee);
    if (bodies.size() == 1) callee.name = Name(bodies[0]->symbol);
    function_.operands.add({callee, Scope::global, Use::call});
    return true;
  }

  void add_variable(const Body& body, const Mentioned& found, Mention mention) {
    if (const Variable* const variable = find_variable(body, found.name)) {
      mention.name = Name(variable->name);
      function_.operands.add({mention, Scope::local, found.use});
      return;
    }
    const bool is_label = found.use == Use::value && labels_.contains(found.name);
    if (found.is_ssa_name || is_label || is_made_up(found.name)) return;
    function_.operands.add({mention, Scope::global, found.use});
    if (!found.may_be_function && global_names_.insert(found.name).second)
      globals_.push_back(mention);
  }

  const Dump& dump_;
  std::optional<Callees> callees_;  // only where calls are followed, or shown as links
  bool has_operands_;
  bool has_remarks_;
  bool follows_calls_;
  Module& module_;
  Diagnostics& diagnostics_;
  std::string text_;
  std::vector<Origins::Entry> origins_;
  Function function_;
  std::map<std::string_view, BlockNumber> labels_;  // of that function
  std::vector<Mention> globals_;                    // as they are first mentioned
  std::unordered_set<std::string_view> global_names_;
  std::unordered_set<std::string_view> function_names_;
  std::vector<Span> ambiguous_calls_;
};

}  // namespace

Reading lower(const Dump& dump, Depth depth, Need need) {
  Reading reading;
  Lowerer(dump, depth, need, reading).run();
  return reading;
}

}  // namespace graph::gimple
