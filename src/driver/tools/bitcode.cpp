#include "driver/tools/bitcode.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "driver/tools/installed.h"
#include "driver/tools/producer.h"
#include "support/files.h"
#include "support/temporary_folder.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr const char* chosen_disassembler = "GRAPH_LLVM_DIS";

bool defines_function(std::string_view module) {
  constexpr std::string_view start = "\ndefine ";
  for (std::size_t at = 0; (at = module.find(start, at + 1)) != std::string_view::npos;)
    if (!module.substr(at + start.size()).starts_with("available_externally ")) return true;
  return false;
}

/// Given several modules, llvm-dis writes the files `-.0`, `-.1` and so on, and not its standard
/// output. The usual cause is -fsplit-lto-unit, whose second module has only virtual tables.
FileBytes take_first_module(const std::string& name, const TemporaryFolder& folder) {
  const std::string first = folder.path_of("-.0");
  const std::vector<std::string> modules = list_folder(folder.path());
  if (modules.empty()) throw Failure(fmt::format("cannot read '{}': llvm-dis wrote nothing", name));
  for (const std::string& module : modules)
    if (module != first && defines_function(FileBytes::load(module).view()))
      throw Failure(fmt::format(
          "cannot read '{}': it holds {} modules; name the files that it was made from, or take "
          "one out with llvm-modextract",
          name, modules.size()));
  return FileBytes::load(first);
}

FileBytes run_llvm_dis(const std::string& program, const Content& bitcode,
                       const ToolOptions& options) {
  const TemporaryFolder folder;
  ToolOptions listening = options;
  listening.on_message = [&](std::string_view line) {
    if (!line.starts_with("only single module")) options.on_message(line);
  };
  FileBytes text = run_tool(bitcode.name,
                            {.words = {program, "-o", "-"},
                             .input = stream_of_bytes(bitcode.bytes.view()),
                             .directory = folder.path()},
                            listening);
  return text.view().empty() ? take_first_module(bitcode.name, folder) : std::move(text);
}

/// This is the second choice, because clang replaces the module's target with its own.
FileBytes run_clang(const std::string& program, const Content& bitcode,
                    const ToolOptions& options) {
  return run_tool(
      bitcode.name,
      {{program, "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names",
        "-fno-crash-diagnostics", "-x", "ir", "-", "-o", "-"},
       stream_of_bytes(bitcode.bytes.view())},
      options);
}

struct Disassembler {
  std::string program;
  FileBytes (*run)(const std::string& program, const Content&, const ToolOptions&);
};

std::optional<Disassembler> find_llvm_dis() {
  const std::string chosen(environment(chosen_disassembler));
  // llvm-dis runs in another directory, where a relative path would lead nowhere.
  if (chosen.find('/') != std::string::npos)
    return {{std::filesystem::absolute(chosen).string(), run_llvm_dis}};
  const auto program = chosen.empty() ? newest_llvm_program("llvm-dis") : chosen;
  if (!program) return std::nullopt;
  return {{*program, run_llvm_dis}};
}

std::optional<Disassembler> find_clang() {
  if (!environment(chosen_disassembler).empty()) return std::nullopt;
  const auto program = newest_llvm_program("clang");
  if (!program) return std::nullopt;
  return {{*program, run_clang}};
}

/// Says why no tool has read the bitcode. `newest_reader` is the release of the last that tried.
std::string advice_on(std::string_view bitcode, unsigned newest_reader) {
  if (bitcode.find(module_start) != bitcode.rfind(module_start))
    return "a linker has joined the bitcode of several objects in it; name those objects";
  const std::string producer = producer_of(bitcode);
  constexpr std::string_view lead = "LLVM";
  if (producer.empty())
    return newest_reader > 0 ? "the bitcode is damaged" : "it is bitcode, so install llvm-dis";
  const unsigned release =
      producer.starts_with(lead) ? leading_number(producer.substr(lead.size())) : 0;
  if (release > 0 && release <= newest_reader)
    return fmt::format("the bitcode, which {} wrote, is damaged", producer);
  const std::string remedy =
      producer.find("-rust-") != std::string::npos ? "run 'rustup component add llvm-tools'"
      : release > 0 ? fmt::format("install llvm-dis {0} or later (Debian's llvm-{0})", release)
                    : "install the llvm-dis of that compiler";
  return fmt::format(
      "its bitcode is from {}, and no tool here reads it; {}, or set {} to an llvm-dis that does",
      producer, remedy, chosen_disassembler);
}

}  // namespace

// The complaints of a tool that is too old do not matter if the next tool succeeds.
Content disassemble(const Content& bitcode, const ToolOptions& options) {
  std::vector<std::string> complaints;
  ToolOptions attempt;
  attempt.on_message = [&](std::string_view line) { complaints.emplace_back(line); };
  unsigned newest_reader = 0;
  for (const auto find : {find_llvm_dis, find_clang}) {
    const std::optional<Disassembler> tool = find();
    if (!tool ||
        (newest_reader > 0 && llvm_release_of(tool->program, "--version") <= newest_reader))
      continue;
    try {
      complaints.clear();
      Content text{bitcode.name, tool->run(tool->program, bitcode, attempt)};
      std::for_each(complaints.begin(), complaints.end(), options.on_message);
      return text;
    } catch (const FailedProgram&) {
      newest_reader = llvm_release_of(tool->program, "--version");
    }
  }
  std::for_each(complaints.begin(), complaints.end(), options.on_message);
  throw Failure(fmt::format("cannot read '{}': {}", bitcode.name,
                            advice_on(bitcode.bytes.view(), newest_reader)));
}

}  // namespace graph
