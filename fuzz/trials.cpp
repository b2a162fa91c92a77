#include "fuzz/trials.h"

#include <algorithm>
#include <span>

#include "bril/parse.h"
#include "bril/typescript/compile.h"
#include "fuzz/llvm_parses.h"
#include "fuzz/promises.h"
#include "support/binary_format.h"
#include "support/encoding.h"
#include "support/text.h"

namespace graph::fuzz {
namespace {

using Check = void (*)(const Result&);

void is_text(const Result& result) { require_printable(result.out); }

void is_json(const Result& result) { require_json_lines(result.out); }

void is_xml(const Result& result) {
  require_printable(result.out);
  require_xml(result.out);
}

void is_empty(const Result& result) {
  require(result.out.empty(), "a file equals itself", result.out);
}

void is_bril(const Result& result) {
  if (result.status != Status::success) return;
  require(!bril::parse(result.out).diagnostics.has_errors(), "printed Bril parses", result.out);
}

/// Such as what a program prints.
void is_anything(const Result&) {}

struct Row {
  const char* command;
  Check check;
};

constexpr auto for_code = std::to_array<Row>({
    {"cfg -o - $input", is_text},
    {"cfg -o - --labels names -f *a* -f main $input", is_text},
    {"cfg -o - --labels none $input", is_text},
    {"cfg -o - -T json $input", is_json},
    {"cfg -o - -T markdown $input", is_text},
    {"cfg -o - -T html $input", is_anything},
    {"cfg -d $out -T svg $input", is_xml},
    {"list --json $input", is_json},
    {"count --scope function $input", is_text},
    {"find call,br,ret $input", is_text},
    {"vars --scope function --demangle $input", is_text},
    {"vars --json $input", is_json},
    {"calls -o - $input", is_text},
    {"calls -o - -T svg $input", is_xml},
    {"dom -o - -T json $input", is_json},
    {"dom --post -d $out -T svg --labels none $input", is_xml},
    {"dom --post --frontier --json $input", is_json},
    {"flow live $input", is_text},
    {"flow constants --json $input", is_json},
    {"cfg -d $out -T svg --show reaching,constants $input", is_xml},
    {"slice x $input", is_text},
    {"slice --forward 1 -o - $input", is_text},
    {"taint --source * --sink * $input", is_text},
    {"taint --source * --sink * --scope function --json $input", is_json},
    {"diff $input $input", is_empty},
    {"diff $input $other", is_text},
    {"diff --json $other $input", is_json},
    {"diff -o - $other $input", is_text},
    {"diff -d $out -T svg $input $other", is_xml},
});

constexpr auto for_checking = std::to_array<Row>({
    {"check --max-errors 0 $input", is_text},
    {"check --json $input", is_json},
});

constexpr auto for_programs = std::to_array<Row>({
    {"convert --to json --positions $input", is_bril},
    {"convert --to text $input", is_bril},
    {"insert --before br,jmp,ret,print --code .l:~t:~bool~=~const~true;~br~t~.l~.l; $input",
     is_bril},
    {"insert --after const,phi,call,add --code nop; $input", is_bril},
    {"param --var n --as given $input", is_bril},
    {"param --var v0 --as given --to json $input", is_bril},
});

constexpr auto for_logs = std::to_array<Row>({
    {"passes $input", is_text},
    {"passes --json -f *a* -f f $input", is_json},
    {"passes -o - -T html $input", is_anything},
    {"passes --at last -o - $input", is_text},
    {"passes --at 0 -o - -T json $input", is_json},
    {"passes --diff $input", is_text},
    {"passes --diff --json $input", is_json},
    {"passes --at 1 -d $out -T svg $input", is_xml},
});

/// The text with two runs of lines swapped, or one left out, for `diff` to compare it with.
std::string shuffled(std::string_view text) {
  std::uint32_t chance = stable_hash(text);
  std::array<std::size_t, 3> cuts{};
  for (std::size_t& cut : cuts) {
    chance = chance * 1'664'525U + 1'013'904'223U;
    cut = text.substr(0, (chance >> 8U) % (text.size() + 1)).rfind('\n') + 1;
  }
  std::sort(cuts.begin(), cuts.end());
  const auto [first, middle, last] = cuts;
  std::string other(text.substr(0, first));
  other += text.substr(middle, last - middle);
  if (chance >> 31U == 0) other += text.substr(first, middle - first);
  return other.append(text.substr(last));
}

bril::Program program_in(const std::string& reader, std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return (reader == "ts" ? bril::typescript::compile(text) : bril::parse(text)).program;
}

/// A finding must not depend on what other files the machine has.
bool imports_only_neighbours(const bril::Program& program) {
  return std::none_of(program.imports.begin(), program.imports.end(),
                      [](const bril::Import& import) {
                        return import.path.text.find('/') != std::string_view::npos;
                      });
}

bool jumps_back(const bril::Function& function) {
  std::vector<std::string_view> passed;
  for (const bril::Item& item : function.items) {
    if (item.label) passed.push_back(item.label.text);
    for (const bril::Word& target : item.labels)
      if (std::count(passed.begin(), passed.end(), target.text) > 0) return true;
  }
  return false;
}

/// A program may well run for ever, but not if it never jumps back and only @main calls.
bool surely_ends(const bril::Program& program) {
  for (const bril::Function& function : program.functions) {
    if (jumps_back(function)) return false;
    for (const bril::Item& item : function.items)
      for (const bril::Word& callee : item.funcs)
        if (function.name.text != "main" || callee.text == "main") return false;
  }
  return program.imports.empty();
}

Trial trial_of(const Row& row, const std::string& reader) {
  std::string command = row.command;
  const std::string language = reader == "json" ? "bril" : reader == "log" ? "llvm" : reader;
  command.insert(command.find(' '), " --from " + language);
  const auto run = [command, check = row.check](Workbench& bench, std::string_view text) {
    // Another program would get such a file, and a finding must not depend on what is installed.
    if (binary_format_of(text) != BinaryFormat::none) return;
    bench.put("input", text);
    if (command.starts_with("diff")) bench.put("other", shuffled(text));
    const Result result = bench.run(command);
    require(result.status == Status::success || !(result.out + result.err).empty(),
            "a status other than 0 is explained", "");
    if (command.find("--json") == std::string::npos) require_printable(result.err);
    check(result);
  };
  return {command, run};
}

Trial only_if(bool (*is_fit)(const bril::Program&), const Row& row, const std::string& reader) {
  const Trial trial = trial_of(row, reader);
  return {trial.name, [=](Workbench& bench, std::string_view text) {
            if (is_fit(program_in(reader, text))) trial.run(bench, text);
          }};
}

}  // namespace

std::vector<Trial> trials_for(const std::string& reader) {
  std::vector<Trial> trials;
  const auto add = [&](std::span<const Row> rows) {
    for (const Row& row : rows) trials.push_back(trial_of(row, reader));
  };
  if (reader == "log") add(for_logs);
  if (contains("llvm mir gimple bril json ts", reader)) add(for_code);
  if (contains("llvm mir gimple", reader)) add(for_checking);
  if (reader == "llvm")
    for (const auto& [name, parts] : {std::pair{"the edges", Parts{Part::edges}},
                                      {"the variables", Parts{Part::variables}},
                                      {"the details", parts_for_details | Parts{Part::entities}},
                                      {"all parts", all_parts}})
      trials.push_back(
          {fmt::format("each way to parse, for {}", name),
           [asked = parts](Workbench&, std::string_view text) { compare_parses(text, asked); }});
  if (contains("bril json ts", reader)) {
    add(for_programs);
    for (const Row& row : for_checking)
      trials.push_back(only_if(imports_only_neighbours, row, reader));
    trials.push_back(only_if(surely_ends, {"run -p $input", is_anything}, reader));
  }
  return trials;
}

}  // namespace graph::fuzz
