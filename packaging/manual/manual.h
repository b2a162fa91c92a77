#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/option_parser.h"

// Writes the man page and the bash completion from the options that the commands declare, so that
// neither can fall behind the program.
namespace graph::manual {

struct CommandDescription {
  std::string name;
  std::string summary;
  std::string operands;  // as a usage line shows them, such as "OPCODES [FILE...]"
  std::vector<OptionDescription> options;
};

struct Manual {
  std::string program;  // the name under which graph is installed
  std::string date;
  std::vector<CommandDescription> commands;  // the first is the default
};

// Each of these two fills in the placeholders of a template, such as @PROGRAM@.
[[nodiscard]] std::string write_man_page(const Manual&, std::string text);
[[nodiscard]] std::string write_completion(const Manual&, std::string text);

inline void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

inline std::string join(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

}  // namespace graph::manual
