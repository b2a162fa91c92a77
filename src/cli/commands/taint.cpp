// graph taint
#include "cli/commands.h"
#include "cli/reader.h"
#include "cli/show_options.h"
#include "output/text/taint_text.h"

namespace graph {
namespace {

struct TaintOptions {
  std::vector<std::string> sources;
  std::vector<std::string> sinks;
  std::string scope;
  bool only_sure = false;
  ShowOptions show;
  bool demangle = false;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_list({"--source", "PATTERN", "The functions whose results are followed"}, sources);
    parser.add_list({"--sink", "PATTERN", "The functions whose arguments they must not reach"},
                    sinks);
    parser.add_check([this]() -> std::string {
      if (!sources.empty() && !sinks.empty()) return "";
      return "name a source and a sink, as in 'graph taint --source getenv --sink system file.ll'";
    });
    parser.add_choice("--scope", scope, {"module", "function"},
                      "Follow calls (the default), or stay inside each function");
    parser.add_flag("--sure", only_sure, "Leave out the flows that have a doubtful step");
    show.declare(parser, "source", "With 'source', add the text of each step's source line");
    parser.add_flag("--demangle", demangle, "Show demangled names");
    common.declare(parser);
  }
};

/// The patterns of --source or of --sink, and what they have matched in all the inputs so far.
class Endpoints {
 public:
  Endpoints(std::string_view option, const std::vector<std::string>& patterns)
      : option_(option), patterns_(patterns), seen_(patterns) {}

  std::unordered_set<Name> match(const InputFile& input, std::span<const Name> functions,
                                 unsigned threads) {
    Selection selection(patterns_);
    std::unordered_set<Name> names;
    std::vector<Name> candidates(functions.begin(), functions.end());
    std::vector<Name> meant = candidates;
    for (const Name name : functions) {
      const std::string_view usual = dataflow::usual_name(name.text());
      if (usual == name.text()) continue;
      candidates.emplace_back(usual);
      meant.push_back(name);
    }
    for (const std::size_t index : selection.select(candidates, input.module().notation, threads))
      names.insert(meant[index]);
    input.slot.then([this, selection] { seen_.merge(selection); });
    return names;
  }

  /// A misspelt name would otherwise read as "there is no flow". But one of a list may well be
  /// absent.
  void report_misses(Console& console) const {
    const std::vector<std::string> misses = seen_.describe_misses();
    for (const std::string& miss : misses) {
      const std::string message = fmt::format("for {}, {}", option_, miss);
      misses.size() == patterns_.size() ? console.fail(message) : console.note("graph", message);
    }
  }

 private:
  std::string_view option_;
  const std::vector<std::string>& patterns_;
  Selection seen_;
};

class TaintCommand {
 public:
  TaintCommand(const TaintOptions& options, Console& console)
      : options_(options),
        console_(console),
        sources_("--source", options.sources),
        sinks_("--sink", options.sinks),
        style_{options.demangle, true, options.show.has("source") ? &source_files_ : nullptr} {}

  void run() {
    const Parts parts = {Part::edges, Part::semantics, Part::callees, Part::initializers,
                         Part::debug_info};
    // As in diff(1), status 1 is for the answer "yes", and faults are trouble.
    for_each_input(
        options_.common, parts, console_, [&](InputFile& input) { search(input); },
        Status::failure);
    sources_.report_misses(console_);
    sinks_.report_misses(console_);
    if (has_flow_ && style_.sources != nullptr)
      for (const std::string& note : source_files_.notes()) console_.note("graph", note);
  }

 private:
  dataflow::TaintQuery query_for(const InputFile& input) {
    using Scope = dataflow::Callees::Scope;
    const std::vector<Name> names = dataflow::function_names(input.module());
    dataflow::TaintQuery query{sources_.match(input, names, options_.common.threads),
                               sinks_.match(input, names, options_.common.threads),
                               options_.scope == "function" ? Scope::function : Scope::module,
                               !options_.only_sure,
                               IdVector<FunctionId, bool>(input.module().functions.size())};
    for (const FunctionId id : input.selected()) query.is_chosen[id] = true;
    return query;
  }

  /// A flow may pass through any function, so the faults of all of them count.
  IdVector<FunctionId, std::optional<Flow>> examine_all(InputFile& input) const {
    std::vector<FunctionId> all;
    for (const FunctionId id : input.module().functions.ids()) all.push_back(id);
    IdVector<FunctionId, std::optional<Flow>> flows(all.size());
    parallel_for(all.size(), options_.common.threads,
                 [&](std::size_t index) { flows[all[index]] = input.examine(all[index]); });
    input.select(std::move(all));
    return flows;
  }

  void search(InputFile& input) {
    input.refuse_machine_code();
    const dataflow::TaintQuery query = query_for(input);
    std::optional<Lines> lines;
    const auto print = [&](const dataflow::TaintFlow& flow) {
      if (!lines) lines.emplace(input.source().lines());
      std::string text;
      (options_.common.json ? write_flow_json : write_flow)(
          {input.source().name(), input.module(), *lines}, flow, style_, text);
      input.slot.pass(text, [this](std::string_view own) { print_flow(own); });
    };
    if (find_taint_flows(input.module(), examine_all(input), query, options_.common.threads, print))
      return;
    input.slot.then([this, name = input.source().name()] {
      console_.note(name,
                    options_.only_sure
                        ? "the search grew too large to find every sure flow; name fewer sources"
                        : "the search grew large, so each sink is listed with only some of its "
                          "sources; name fewer sources to see others");
    });
  }

  void print_flow(std::string_view text) {
    if (std::exchange(has_flow_, true) && !options_.common.json) Console::print("\n");
    Console::print(text);
    console_.raise_status(Status::different);
  }

  const TaintOptions& options_;
  Console& console_;
  Endpoints sources_;
  Endpoints sinks_;
  SourceFiles source_files_;
  MatchStyle style_;
  bool has_flow_ = false;
};

void run_taint(const TaintOptions& options, Console& console) {
  TaintCommand(options, console).run();
}

}  // namespace

Action taint_command(OptionParser& parser) { return make_action(parser, run_taint); }

}  // namespace graph
