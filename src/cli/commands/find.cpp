// graph find
#include <unordered_map>

#include "cli/commands.h"
#include "cli/reader.h"
#include "cli/show_options.h"
#include "driver/opcode_list.h"
#include "output/text/matches.h"
#include "passes/symbols.h"

namespace graph {
namespace {

struct FindOptions {
  std::string opcodes;  // with commas between them
  std::vector<std::string> callees;
  ShowOptions show;
  bool demangle = false;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "OPCODES",
                      .value = "",
                      .help = "Such as br, or load,store",
                      .repeat = Option::Repeat::is_error,
                      .is_required = true},
                     opcodes);
    parser.add_check([this]() -> std::string {
      if (!common.files.empty()) return "";
      return "name the opcodes and then a file, as in 'graph find br,ret file.ll'";
    });
    parser.add_list(
        {"--callee", "PATTERN", "Only calls of these functions, with line and loop depth"},
        callees);
    show.declare(parser, "source", "With 'source', add each match's source line");
    parser.add_flag("--demangle", demangle, "Show demangled names");
    common.declare(parser);
  }

  [[nodiscard]] bool shows_place() const { return !callees.empty() || show.has("source"); }

  [[nodiscard]] Parts parts() const {
    const auto part_if = [](bool is_needed, Part part) {
      return is_needed ? Parts{part} : Parts();
    };
    return part_if(shows_place() || common.json, Part::debug_info) |
           part_if(demangle, Part::operands) | part_if(!callees.empty(), Part::callees);
  }
};

/// Tells the calls of the functions that --callee names.
class CalleeFilter {
 public:
  CalleeFilter(const Module& module, const std::vector<std::string>& patterns)
      : module_(module), symbols_(module), selection_(patterns) {}

  bool accepts(const Function& function, const Instruction& instruction) {
    const std::span<const Operand> operands = function.operands_of(instruction);
    return std::any_of(operands.begin(), operands.end(), [&](const Operand& operand) {
      return operand.role == Role::callee && operand.kind == OperandKind::global &&
             is_wanted(operand.mention.name);
    });
  }

  /// All the functions that it has been asked about.
  [[nodiscard]] std::vector<Name> callees_seen() const { return seen_; }

 private:
  /// An alias goes by its own name and by its target's.
  bool is_wanted(Name name) {
    const auto [entry, is_new] = verdicts_.try_emplace(name);
    if (!is_new) return entry->second;
    seen_.push_back(name);
    const GlobalId target = symbols_.find(name);
    return entry->second =
               selection_.may_select(name, module_.notation) ||
               (target != no_id<GlobalId> &&
                selection_.may_select(module_.globals[target].mention.name, module_.notation));
  }

  const Module& module_;
  Symbols symbols_;
  Selection selection_;
  std::unordered_map<Name, bool> verdicts_;
  std::vector<Name> seen_;
};

class Finder {
 public:
  Finder(const FindOptions& options, InputFile& input, OpcodeList::Wanted wanted,
         const MatchStyle& style)
      : options_(options), input_(input), wanted_(std::move(wanted)), style_(style) {
    if (options.callees.empty()) return;
    callees_.emplace(input.module(), options.callees);
    // Whether a call is an `invoke` depends on what its caller has to clean up.
    for (const OpcodeId id : wanted_.opcodes.ids())
      takes_any_call_ =
          takes_any_call_ || (wanted_.opcodes[id] && input.module().opcodes[id] == "call");
  }

  /// Returns whether anything was found.
  bool run() {
    constexpr std::size_t batch_bytes = 65536;
    const Lines lines = input_.source().lines();
    const Origin origin{input_.source().name(), input_.module(), lines};
    std::string out;
    bool has_match = false;
    for (const FunctionId id : input_.selected()) {
      for (const Match& match : matches_in(id)) {
        (options_.common.json ? write_match_json : write_match)(origin, match, style_, out);
        has_match = true;
      }
      if (out.size() < batch_bytes) continue;
      input_.slot.pass(out, Console::print);
      out.clear();
    }
    input_.slot.pass(out, Console::print);
    return has_match;
  }

  /// Compares the patterns of --callee with all that is called, to learn the nearest names.
  [[nodiscard]] Selection seek_callees() const {
    Selection selection(options_.callees);
    if (callees_)
      std::ignore = selection.select(callees_->callees_seen(), input_.module().notation, 1);
    return selection;
  }

 private:
  std::vector<Match> matches_in(FunctionId id) {
    const Function& function = input_.module().functions[id];
    std::vector<Match> matches;
    for (const BlockId block : function.blocks.ids()) {
      for (const InstructionId each : function.blocks[block].instructions) {
        const Instruction& instruction = function.instructions[each];
        const bool is_named = wanted_.opcodes[instruction.opcode] || takes_any_call_;
        const unsigned classes = instruction.classes & wanted_.classes;
        if ((!is_named && classes == 0) || (callees_ && !callees_->accepts(function, instruction)))
          continue;
        matches.push_back({function, block, each});
        if (!is_named && (classes & ~unsigned{instruction.doubtful_classes}) == 0)
          matches.back().doubt = "a dump does not mark spill slots";
      }
    }
    if (!callees_ || matches.empty()) return matches;
    const IdVector<BlockId, CheckDepth> depths = find_check_depths(function, input_.examine(id));
    for (Match& match : matches) match.loop_depth = depths[match.block];
    return matches;
  }

  const FindOptions& options_;
  InputFile& input_;
  OpcodeList::Wanted wanted_;
  const MatchStyle& style_;
  std::optional<CalleeFilter> callees_;
  bool takes_any_call_ = false;
};

void run_find(const FindOptions& options, Console& console) {
  SourceFiles sources;
  const MatchStyle style{options.demangle, options.shows_place(),
                         options.show.has("source") ? &sources : nullptr};
  OpcodeList opcodes(options.opcodes);
  Selection callees(options.callees);
  bool has_match = false;
  for_each_input(options.common, options.parts(), console, [&](InputFile& input) {
    OpcodeList own(options.opcodes);
    auto wanted = own.match(input.module());
    if (options.common.files.size() == 1) own.refuse_unknown();
    input.slot.then([&opcodes, own] { opcodes.merge(own); });
    Finder finder(options, input, std::move(wanted), style);
    if (finder.run())
      input.slot.then([&has_match] { has_match = true; });
    else
      input.slot.then([&callees, sought = finder.seek_callees()] { callees.merge(sought); });
  });
  opcodes.refuse_unknown();
  for (const std::string& note : opcodes.describe_absent()) console.note("graph", note);
  if (!has_match) {
    // A misspelt callee would otherwise read as "no such call remains".
    for (const std::string& miss : callees.describe_misses())
      console.note("graph", "among those that are called, " + miss);
    return;
  }
  if (style.sources != nullptr)
    for (const std::string& note : sources.notes()) console.note("graph", note);
}

}  // namespace

Action find_command(OptionParser& parser) { return make_action(parser, run_find); }

}  // namespace graph
