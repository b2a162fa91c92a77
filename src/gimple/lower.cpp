#include "gimple/lower.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "gimple/callees.h"
#include "gimple/code_tokens.h"
#include "gimple/mentions.h"
#include "gimple/remarks.h"
#include "gimple/shadowing.h"

namespace graph::gimple {
namespace {

std::string spell(Name name, Scope scope) {
  return scope == Scope::label && name.is_number() ? "<bb " + name.str() + ">" : name.str();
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
        need_(need),
        module_(reading.module),
        diagnostics_(reading.diagnostics) {
    if (need == Need::callees || has_remarks_) callees_.emplace(dump);
    if (need == Need::variables) shadowing_.emplace(dump);
  }

  void run() {
    module_.notation = {spell, as_it_is, scan_code};
    for (const std::string_view name : opcode_names)
      module_.opcode_synonyms.emplace_back(module_.strings.keep("gimple_" + std::string(name)),
                                           module_.opcodes.add(name));
    module_.opcode_synonyms.emplace_back("if", static_cast<OpcodeId>(Opcode::cond));
    for (const Body& body : dump_.bodies) add_function(body);
    for (const Global& variable : globals_)
      if (!function_names_.contains(variable.mention.name.text())) module_.globals.add(variable);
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
    if (shadowing_) suspects_ = shadowing_->suspects_in(body);
    name_unnumbered_blocks(body);
    for (const BasicBlock& block : body.blocks) add_block(body, block);
    if (body.fault)
      diagnostics_.error(body.fault->kind, put("?", body.fault->source), "{}", body.fault->message);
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

  void add_block(const Body& body, const BasicBlock& from) {
    const Name name = name_of_block(from.number);
    Block block{.label = {name, put(spell(name, Scope::label), from.source)},
                .instructions = {function_.instructions.next_id()},
                .successors = {function_.successors.next_id()},
                .needs_terminator = false,
                .has_hidden_predecessors = from.has_hidden_predecessors,
                .has_hidden_successors = from.has_hidden_successors};
    if (from.has_hidden_predecessors || from.has_hidden_successors) function_.has_doubts = true;
    for (const Statement& statement : from.statements) add_instruction(body, from, statement);
    for (const Edge& edge : from.edges) {
      if (edge.kind == EdgeKind::doubtful) function_.has_doubts = true;
      function_.successors.add({{name_of_block(edge.to), block.label.span},
                                edge.cases.empty() ? Span() : put(edge.cases, from.source),
                                edge.kind,
                                false,
                                from.edges.size() > 1 ? edge.share : unknown_share});
    }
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
        add_variable(body, statement, found);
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
      function_.operands.add({{name_of_block(target->second), span}, Scope::label});
    }
  }

  /// False for one of GCC's own operations, whose name starts with a dot.
  bool add_callee(const Body& caller, const Statement& statement) {
    const Call call = *find_call(statement.text);
    if (call.callee.starts_with('.')) return false;
    if (is_indirect(caller, statement, call)) return true;
    function_names_.insert(call.callee);
    if (!callees_) return true;
    const auto [bodies, is_doubtful] = callees_->find(caller, call);
    const Mention callee = mention_of(statement.text, call.callee);
    // A picture of the code links a call to one function, and only if that is certain.
    if (bodies.empty() || (is_doubtful && need_ != Need::callees))
      function_.operands.add({callee, Scope::global, Use::call, is_doubtful});
    else
      for (const Body* body : bodies)
        function_.operands.add(
            {{Name(body->symbol), callee.span}, Scope::global, Use::call, is_doubtful});
    if (is_doubtful && need_ == Need::callees) function_.has_doubts = true;
    return true;
  }

  void add_variable(const Body& body, const Statement& statement, const Mentioned& found) {
    const Mention mention = mention_of(statement.text, found.name);
    const Variable* const local =
        is_nonlocal(statement, found.name) ? nullptr : find_variable(body, found.name);
    const bool is_doubtful = suspects_.contains(found.name);
    if (is_doubtful) function_.has_doubts = true;
    if (local != nullptr)
      function_.operands.add(
          {{Name(local->name), mention.span}, Scope::local, found.use, is_doubtful});
    if (local != nullptr && !is_doubtful) return;

    const bool is_label = found.use == Use::value && labels_.contains(found.name);
    if (found.is_ssa_name || is_label || is_made_up(found.name)) return;
    function_.operands.add({mention, Scope::global, found.use, is_doubtful});
    if (!found.may_be_function || is_doubtful) add_global(mention, is_doubtful);
  }

  void add_global(const Mention& mention, bool is_doubtful) {
    const auto [entry, is_new] = global_numbers_.emplace(mention.name.text(), globals_.size());
    if (is_new) globals_.push_back({.mention = mention, .is_doubtful = true});
    if (!is_doubtful) globals_[entry->second].is_doubtful = false;
  }

  const Dump& dump_;
  std::optional<Callees> callees_;  // only where calls are followed, or shown as links
  std::optional<Shadowing> shadowing_;
  bool has_operands_;
  bool has_remarks_;
  Need need_;
  Module& module_;
  Diagnostics& diagnostics_;
  std::string text_;
  std::vector<Origins::Entry> origins_;
  Function function_;
  std::map<std::string_view, BlockNumber> labels_;  // of that function, as are the next two
  std::map<BlockNumber, std::string_view> block_names_;
  NameSet suspects_;
  std::vector<Global> globals_;  // the variables, as they are first mentioned
  std::unordered_map<std::string_view, std::size_t> global_numbers_;
  NameSet function_names_;
};

}  // namespace

Reading lower(const Dump& dump, Depth depth, Need need) {
  Reading reading;
  Lowerer(dump, depth, need, reading).run();
  return reading;
}

}  // namespace graph::gimple
