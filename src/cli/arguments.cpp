// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/formats.h"
#include "driver/languages.h"
#include "support/cores.h"
#include "support/failure.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr std::string_view version = "graph 0.5.0\n";
constexpr unsigned most_threads = 1024;

/// Options that are words on the command line and something else in Options.
struct Choices {
  std::string labels;
  std::string scope;

  void apply_to(Options& options) const {
    if (labels == "names") options.labels = Labels::names;
    if (labels == "none") options.labels = Labels::none;
    options.per_function = scope == "function";
  }
};

template <class Rows>
std::vector<std::string> names_in(const Rows& rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const auto& row : rows) names.emplace_back(row.name);
  return names;
}

void add_choice(CLI::App& app, const std::string& name, std::string& choice,
                const std::vector<std::string>& choices, const std::string& help) {
  const std::string list = CLI::detail::join(choices, "|");
  const auto check = [=](const std::string& word) -> std::string {
    if (std::find(choices.begin(), choices.end(), word) != choices.end()) return "";
    return quote(word) + " is not one of " + list;
  };
  app.add_option(name, choice, help)->check(check, "")->type_name(list);
}

template <class Number>
void add_number(CLI::App& app, const std::string& name, Number& number, Number least, Number most,
                const std::string& help) {
  const auto read = [&number, name, least, most](const std::string& word) {
    const bool short_enough = is_number(word) && word.size() < 10;
    number = short_enough ? static_cast<Number>(std::stoul(word)) : Number{};
    if (!short_enough || number < least || number > most)
      throw CLI::ValidationError(
          name, fmt::format("{} is not a number from {} to {}", quote(word), least, most));
  };
  app.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_path(CLI::App& app, const std::string& name, std::string& path,
                      const std::string& help) {
  const auto check = [](const std::string& word) {
    return word.empty() ? "the name is empty" : "";
  };
  return app.add_option(name, path, help)->check(check, "");
}

void add_force_option(CLI::App& app, Options& options) {
  app.add_flag("--force", options.force, "Replace a file that graph would otherwise keep");
}

void add_picture_options(CLI::App& app, Options& options, std::string& labels) {
  CLI::Option* const output =
      add_path(app, "-o,--output", options.output, "Write all to one file; - is standard output");
  output->type_name("FILE");
  add_path(app, "-d,--directory", options.directory, "Write the files into DIR, made if missing")
      ->type_name("DIR")
      ->excludes(output);
  add_choice(app, "-T,--format", options.format, names_in(formats),
             "Default: from the extension of -o, else dot");
  add_choice(app, "--labels", labels, {"full", "names", "none"},
             "What a node shows (default: full)");
  add_force_option(app, options);
}

void add_insert_options(CLI::App& app, Options& options) {
  CLI::Option* const before =
      app.add_option("--before", options.opcodes, "Put the code before each, as in br,jmp");
  before->type_name("OPCODES")->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  const auto take_after = [&options](const std::string& opcodes) {
    options.opcodes = opcodes;
    options.after = true;
  };
  app.add_option_function<std::string>("--after", take_after, "Or after each")
      ->type_name("OPCODES")
      ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
      ->excludes(before);
  app.add_option("--code", options.code, "Bril instructions, such as 'print i;'")
      ->multi_option_policy(CLI::MultiOptionPolicy::Join)
      ->required();
}

void add_program_options(CLI::App& app, unsigned takes, Options& options) {
  if ((takes & takes_code) != 0) add_insert_options(app, options);
  if ((takes & takes_parameter) != 0) {
    app.add_option("--var", options.variable, "The constant's name")
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
        ->type_name("NAME")
        ->required();
    app.add_option("--as", options.parameter, "The parameter's name")
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
        ->type_name("NAME")
        ->required();
  }
  if ((takes & takes_form) != 0)
    add_choice(app, "--to", options.form, {"json", "text"},
               (takes & takes_positions) != 0 ? "Default: text for JSON, else JSON"
                                              : "Default: JSON for JSON, else text");
  if ((takes & takes_form) != 0 && (takes & takes_pictures) == 0) {
    add_path(app, "-o,--output", options.output, "Write to FILE, not standard output")
        ->type_name("FILE");
    add_force_option(app, options);
  }
  if ((takes & takes_positions) != 0)
    app.add_flag("--positions", options.positions, "Give each part a 'pos' key");
  if ((takes & takes_arguments) != 0)
    app.add_flag("-p,--profile", options.profile, "Count the instructions, on standard error");
  if ((takes & takes_imports) != 0)
    app.add_option("-L,--library", options.library_folders, "Seek Bril's imports here too")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->take_all();
}

void add_own_options(CLI::App& app, const Command& command, Options& options, Choices& choices) {
  const auto takes = [&](Takes group) { return (command.takes & group) != 0; };
  if (takes(takes_opcodes))
    app.add_option("OPCODES", options.opcodes, "Such as br, or load,store")
        ->type_name("")
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
        ->required();
  if (takes(takes_post))
    app.add_flag("--post", options.post, "Post-dominators, to NAME.postdom.dot");
  if (takes(takes_scope))
    add_choice(app, "--scope", choices.scope, {"module", "function"},
               "The whole module (the default), or each function");

  if (takes(takes_step)) {
    const auto check = [](const std::string& word) -> std::string {
      return word == "last" || (is_number(word) && word.size() < 10)
                 ? ""
                 : quote(word) + " is neither a step's number nor 'last'";
    };
    app.add_option("--at", options.step, "Draw that step, to NAME.stepN.dot")
        ->check(check, "")
        ->type_name("N|last");
  }

  add_program_options(app, command.takes, options);
  if (takes(takes_pictures)) add_picture_options(app, options, choices.labels);
  if (takes(takes_pictures) && takes(takes_rows))
    app.add_flag("--table", options.table, "Print a table in place of the picture");
  if (!takes(takes_rows)) return;
  app.add_flag("--no-header", options.no_header, "Leave out the table's first line");
  app.add_flag("--demangle", options.demangle, "Show demangled names in the table");
}

void add_common_options(CLI::App& app, unsigned takes, Options& options) {
  const bool takes_one = (takes & takes_one_program) != 0;
  app.add_option("FILE", options.files,
                 takes_one ? "The program; - is standard input" : "An input; - is standard input")
      ->type_name("")
      ->take_all();
  if (!takes_one || (takes & takes_code) != 0)
    app.add_option("-f,--function", options.patterns,
                   "Only these functions: a name or a glob, raw or demangled")
        ->type_name("PATTERN")
        ->allow_extra_args(false)
        ->take_all();
  app.add_flag("--json", options.json, "Rows and diagnostics as JSON Lines");
  add_choice(app, "--from", options.language, names_in(languages()), "The input's language");
  add_number<std::size_t>(app, "--max-errors", options.max_errors, 0, 999'999'999,
                          "Show N errors a file at most; 0 is all (default: 100)");
  add_number(app, "-j,--jobs", options.threads, 1U, most_threads,
             "Threads (default: the cores available)");
  app.add_flag("-q,--quiet", options.quiet, "No closing line");
}

std::string overview() {
  std::string text = "Commands (the first is the default; see graph COMMAND --help):\n";
  for (const Command& command : commands)
    text += fmt::format("  {:<9}{}\n", command.name, command.summary);
  return text +
         "\nExamples:\n"
         "  graph file.ll && dot -Tpng main.dot -o main.png\n"
         "  graph file.ll -o file.html\n"
         "  clang -S -emit-llvm -o - x.c | graph - -f main -o main.svg\n"
         "  clang -O2 -c x.c -mllvm -print-changed 2>&1 | graph passes -\n"
         "  graph run -p program.bril 12\n"
         "\nStatus: 0 success, 1 the input has errors, 2 a wrong call or an I/O failure.";
}

/// Where the first word stands that is neither an option nor an option's value.
std::size_t first_operand(const std::vector<std::string>& arguments, unsigned takes) {
  const auto is_option = [&](std::size_t at) {
    return at < arguments.size() && arguments[at].size() > 1 && arguments[at][0] == '-' &&
           arguments[at] != "--";
  };
  if (!is_option(0)) return 0;
  CLI::App all;
  Options options;
  Choices choices;
  add_own_options(all, {"", "", takes, nullptr}, options, choices);
  add_common_options(all, takes, options);
  std::size_t at = 0;
  while (is_option(at)) {
    const CLI::Option* const option = all.get_option_no_throw(arguments[at]);
    at += option != nullptr && option->get_expected_min() > 0 ? 2U : 1U;
  }
  return at;
}

const Command* take_command(std::vector<std::string>& arguments) {
  for (const Command& command : commands) {
    // Setting up all the options takes a third of a short run, so it waits for a likely word.
    if (std::find(arguments.begin(), arguments.end(), command.name) == arguments.end()) continue;
    const std::size_t at = first_operand(arguments, ~0U);
    if (at >= arguments.size() || arguments[at] != command.name) continue;
    arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(at));
    return &command;
  }
  return nullptr;
}

/// The words after the file are the program's, even those that look like options.
std::vector<std::string> take_program_arguments(std::vector<std::string>& arguments,
                                                const Command& command) {
  std::size_t file = first_operand(arguments, command.takes);
  if (file < arguments.size() && arguments[file] == "--") ++file;
  const auto first =
      arguments.begin() + static_cast<std::ptrdiff_t>(std::min(file + 1, arguments.size()));
  std::vector<std::string> taken(first, arguments.end());
  arguments.erase(first, arguments.end());
  return taken;
}

void refuse_wrong_operands(const Command& command, const Options& options) {
  if (options.files.empty())
    throw CLI::ValidationError(
        (command.takes & takes_opcodes) == 0
            ? "no input; name a file, or - for standard input"
            : "name the opcodes and then a file, as in 'graph find br,ret file.ll'");
  if ((command.takes & takes_one_program) != 0 && options.files.size() > 1)
    throw CLI::ValidationError(fmt::format("'{}' takes one file, and {} is a second", command.name,
                                           quote(options.files[1])));
  if ((command.takes & takes_code) != 0 && options.opcodes.empty())
    throw CLI::ValidationError("say where the code goes, as in --before jmp or --after call");
}

/// CLI11 names unknown options in reverse and suggests nothing.
void refuse_unknown_options(const CLI::App& app) {
  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    const std::string name = word.substr(0, word.find('='));
    Nearest nearest(name);
    for (const CLI::Option* option : app.get_options())
      for (const std::string& known : option->get_lnames()) nearest.consider("--" + known);
    throw CLI::ValidationError("unknown option " + quote(name) + did_you_mean(nearest.best()));
  }
}

}  // namespace

std::optional<Call> parse_arguments(std::vector<std::string> arguments) {
  const Command* const named = take_command(arguments);
  Call call{named != nullptr ? named : commands.data(), {}};
  Options& options = call.options;
  options.threads = available_cores();
  options.need = call.command->need;
  if ((call.command->takes & takes_arguments) != 0)
    options.arguments = take_program_arguments(arguments, *call.command);
  const std::string program = named != nullptr ? "graph " + std::string(named->name) : "graph";

  CLI::App app(std::string(call.command->summary) + ".", program);
  app.option_defaults()->take_last();
  app.allow_extras();
  app.set_help_flag("-h,--help", "Show this help");
  bool wants_version = false;
  app.add_flag("--version", wants_version, "Show the version");
  Choices choices;
  add_own_options(app, *call.command, options, choices);
  add_common_options(app, call.command->takes, options);
  if (named == nullptr) app.footer(overview);

  try {
    std::reverse(arguments.begin(), arguments.end());  // as CLI11 wants them
    app.parse(arguments);
    refuse_unknown_options(app);
    if (!wants_version) refuse_wrong_operands(*call.command, options);
  } catch (const CLI::CallForHelp&) {
    Console::print(app.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Failure(fmt::format("{} (see '{} --help')", error.what(), program));
  }
  if (wants_version) {
    Console::print(version);
    return std::nullopt;
  }
  choices.apply_to(options);
  return call;
}

}  // namespace graph
