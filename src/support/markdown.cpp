#include "support/markdown.h"

#include <algorithm>
#include <vector>

#include "support/line_cleaner.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr WordList own_languages = "llvm ll llvm-ir llvmir ir mir bril json ts typescript gimple";

/// The lines from one fence to the next: a block of code, or the prose between two.
struct Section {
  std::string language;  // the language that the opening fence names
  std::string_view lines;
  bool has_ir = false;
  bool is_kept = true;
};

/// Without blanks, and without the marks of a quotation.
std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t>"), text.size()));
}

/// Empty for a line that is no fence; else the language that it names, if any.
std::optional<std::string> read_fence(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return std::nullopt;
  const std::string_view info =
      trimmed(line.substr(std::min(line.find_first_not_of(line[0]), line.size())));
  // Such a line is inline code, or a compiler's marks under a line of source.
  if (info.find_first_of("`~^") != std::string_view::npos) return std::nullopt;
  return lower_case(info.substr(0, info.find(' ')));
}

/// Whether a line starts a definition in one of the languages, whatever its fence calls it.
bool starts_definition(std::string_view line) {
  const auto holds = [&](std::string_view part) {
    return line.find(part) != std::string_view::npos;
  };
  if (line.starts_with("define ") || line.starts_with("declare ")) return holds("@") && holds("(");
  if (line.starts_with('@') || line.starts_with('%')) return holds(" = ") || line.ends_with('{');
  return line.starts_with("<bb ") || line.starts_with("\"functions\":") ||
         (line.starts_with("function ") && line.ends_with('{'));
}

/// Whether a text stops inside a comment or a string of several lines, where a fence is no fence.
bool ends_in_code(std::string_view text) {
  const std::size_t comment = text.rfind("/*");
  const std::size_t string = text.rfind("] c\"");
  return (comment != std::string_view::npos && text.find("*/", comment) == std::string_view::npos &&
          (comment == 0 || text[comment - 1] <= ' ')) ||
         (string != std::string_view::npos && text.find('"', string + 4) == std::string_view::npos);
}

std::vector<Section> split_at_fences(std::string_view text) {
  LineCleaner cleaner(text);
  std::vector<Cut> ignored;
  std::vector<Section> sections = {{"", text.substr(0, 0)}};
  for (; !text.empty(); ignored.clear()) {
    const TextLine line = take_line(text);
    const std::string_view content = trimmed(cleaner.clean(line.text, 0, ignored));
    if (std::optional<std::string> language = read_fence(content)) {
      sections.push_back({std::move(*language), line.end});
      continue;
    }
    Section& section = sections.back();
    section.lines = {section.lines.data(), text.data()};
    section.has_ir = section.has_ir || starts_definition(content);
  }
  return sections;
}

/// Sections alternate between prose and code. Where a fence is missing or the prose has code too,
/// all are kept: a syntax error is better than a function that vanishes.
void choose_programs(std::vector<Section>& sections) {
  const auto is_program = [](const Section& block) {
    return block.has_ir || contains(own_languages, block.language);
  };
  if (sections.size() % 2 == 0) return;
  bool has_program = false;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (i % 2 == 0 && sections[i].has_ir) return;
    has_program = has_program || is_program(sections[i]);
  }
  for (std::size_t i = 0; i < sections.size(); ++i)
    sections[i].is_kept = i % 2 == 1 && (!has_program || is_program(sections[i]));
}

}  // namespace

std::optional<std::string> extract_fenced_code(std::string_view text) {
  const std::string_view sample = text.substr(0, sample_size);
  if (sample.find("```") == std::string_view::npos && sample.find("~~~") == std::string_view::npos)
    return std::nullopt;
  std::vector<Section> sections = split_at_fences(text);
  if (sections.size() == 1 || ends_in_code(sections[0].lines)) return std::nullopt;
  choose_programs(sections);

  std::string code;
  for (const Section& section : sections) {
    for (std::string_view rest = section.lines; !rest.empty();) {
      const TextLine line = take_line(rest);
      code.append(section.is_kept ? line.text : "").append(line.end.empty() ? "" : "\n");
    }
  }
  return code;
}

}  // namespace graph
