#include "helpers.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "llvm/read.h"
#include "output/text/diagnostic_text.h"

namespace graph::test {
namespace {

std::string describe(const Module& module, const Successor& successor) {
  if (successor.kind == EdgeKind::plain) return "";
  const bool is_case = successor.kind == EdgeKind::switch_case;
  return fmt::format("[{}]",
                     is_case ? slice(module.text, successor.case_value) : name_of(successor.kind));
}

std::string describe(const Module& module, const Function& function, const Flow& flow) {
  const auto label = [&](BlockId id) {
    if (id == no_id<BlockId>) return std::string("?");
    return module.notation.spell(function.blocks[id].label.name, Scope::label).substr(1);
  };
  std::string line = module.notation.spell(function.mention.name, Scope::global) + ":";
  for (const BlockId block : function.blocks.ids()) {
    line += (block == entry_block ? " " : " | ") + label(block);
    if (!function.blocks[block].successors.empty()) line += " ->";
    for (const SuccessorId id : function.blocks[block].successors)
      line += " " + label(flow.targets[id]) + describe(module, function.successors[id]);
  }
  return line + "\n";
}

bool is_updating() {
  const char* const value = std::getenv("UPDATE");
  return value != nullptr && std::string_view(value) == "1";
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  BOOST_REQUIRE_MESSAGE(file.good(), "cannot read " << path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void write_file(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
}

Strings files_under(const std::filesystem::path& folder) {
  Strings paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
    if (!entry.is_directory()) paths.push_back(entry.path().lexically_relative(folder));
  std::sort(paths.begin(), paths.end());
  return paths;
}

Strings lines_of(const std::string& text) {
  Strings lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

std::string repeat(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

Program::Program(const std::string& text, Parts parts)
    : source("test.ll", text), reading(llvm::read(source, parts, 1)) {}

std::string describe(std::string_view text, Diagnostics diagnostics) {
  diagnostics.sort();
  const Lines lines(text);
  std::string all;
  const auto add = [&](Span span, std::string_view kind, const std::string& message) {
    const Position position = lines.position(span.begin);
    all += fmt::format("{}:{}: {}: {}\n", position.line, position.column, kind, message);
  };
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    add(diagnostic.span, name_of(diagnostic.severity), diagnostic.message);
    if (diagnostic.note) add(diagnostic.note->span, "note", diagnostic.note->message);
  }
  return all;
}

std::string describe(const Module& module, const Diagnostics& from_reader) {
  Diagnostics diagnostics = from_reader;
  std::string graphs;
  for (const Function& function : module.functions)
    graphs += describe(module, function, analyse_flow(module, function, diagnostics));
  return graphs + describe(module.text, diagnostics);
}

std::string read_case(const std::filesystem::path& file) {
  const std::string text = read_file(file);
  const std::size_t end = text.find("\n;; ");
  return end == std::string::npos ? text : text.substr(0, end + 1);
}

void check_expectations(const std::filesystem::path& file, const std::string& actual) {
  std::string code = read_case(file);
  std::string expected;
  for (const std::string& line : lines_of(read_file(file).substr(code.size())))
    expected += line.substr(3) + "\n";
  if (!is_updating()) {
    BOOST_CHECK_MESSAGE(actual == expected, "\nexpected:\n" << expected << "found:\n" << actual);
    return;
  }
  for (const std::string& line : lines_of(actual)) code += ";; " + line + "\n";
  write_file(file, code);
}

void check_golden_file(const std::filesystem::path& file, const std::string& actual) {
  if (is_updating()) write_file(file, actual);
  BOOST_CHECK_MESSAGE(actual == read_file(file), "\nexpected what " << file
                                                                    << " holds, and found:\n"
                                                                    << actual);
}

}  // namespace graph::test
