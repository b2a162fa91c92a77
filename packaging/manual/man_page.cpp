#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "cli/about.h"
#include "packaging/manual/manual.h"

namespace graph::manual {
namespace {

/// Escapes a text for roff, where a line that starts with a dot or an apostrophe is a request.
std::string roff(std::string text) {
  replace_all(text, "\\", "\\e");
  replace_all(text, "-", "\\-");
  return text.starts_with('.') || text.starts_with('\'') ? "\\&" + text : text;
}

std::string bold(const std::string& text) { return "\\fB" + roff(text) + "\\fR"; }
std::string italic(const std::string& text) { return "\\fI" + roff(text) + "\\fR"; }

std::string commands_section(const Manual& manual) {
  std::string text;
  for (const CommandDescription& command : manual.commands)
    text += fmt::format(".TP\n{} [{}] {}\n{}.\n", bold(manual.program + " " + command.name),
                        italic("OPTIONS"), italic(command.operands), roff(command.summary));
  return text;
}

std::string rules_of(const OptionDescription& option) {
  std::vector<std::string> rules;
  if (option.is_repeatable) rules.emplace_back("May be repeated.");
  if (option.is_required) rules.emplace_back("Required.");
  for (const std::string& other : option.excludes) rules.push_back("Not with " + other + ".");
  return rules.empty() ? "" : roff(join(rules, " ")) + "\n";
}

std::string entry_of(const OptionDescription& option) {
  std::vector<std::string> names = option.names;
  for (std::string& name : names) name = bold(name);
  std::string heading = join(names, ", ");
  const bool is_choice = option.value.find('|') != std::string::npos;
  if (!option.value.empty())
    heading += " " + (is_choice ? roff(option.value) : italic(option.value));
  return fmt::format(".TP\n{}\n{}.\n{}", heading, roff(option.help), rules_of(option));
}

/// Lists of strings by key. Unlike a std::map, it keeps the keys in the order of their first use.
using Groups = std::vector<std::pair<std::string, std::vector<std::string>>>;

void add_to_group(Groups& groups, const std::string& key, const std::string& item) {
  auto group = std::find_if(groups.begin(), groups.end(),
                            [&](const auto& each) { return each.first == key; });
  if (group == groups.end()) group = groups.insert(group, {key, {}});
  group->second.push_back(item);
}

/// Lists each option once, under a heading that names the commands that take it.
std::string options_section(const Manual& manual) {
  Groups commands_by_entry;
  for (const CommandDescription& command : manual.commands)
    for (const OptionDescription& option : command.options)
      add_to_group(commands_by_entry, entry_of(option), command.name);

  Groups entries_by_heading;
  for (const auto& [entry, names] : commands_by_entry) {
    const bool is_common = names.size() == manual.commands.size();
    add_to_group(entries_by_heading, is_common ? "every command" : join(names, ", "), entry);
  }

  std::string text;
  for (const auto& [heading, entries] : entries_by_heading)
    text += fmt::format(".SS For {}\n{}", heading, join(entries, ""));
  return text;
}

std::string examples_section(const Manual& manual) {
  std::string text;
  for (const std::string_view example : example_calls) {
    // graph's name stands at the start of the line or after a pipe.
    std::string line = "| " + std::string(example);
    replace_all(line, "| graph ", "| " + manual.program + " ");
    text += roff(line.substr(2)) + "\n";
  }
  return text;
}

std::string upper_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

}  // namespace

std::string write_man_page(const Manual& manual, std::string text) {
  replace_all(text, "@PROGRAM@", roff(manual.program));
  replace_all(text, "@TITLE@", roff(upper_case(manual.program)));
  replace_all(text, "@VERSION@", version_line.substr(0, version_line.find('\n')));
  replace_all(text, "@DATE@", manual.date);
  replace_all(text, "@COMMANDS@\n", commands_section(manual));
  replace_all(text, "@OPTIONS@\n", options_section(manual));
  replace_all(text, "@EXAMPLES@\n", examples_section(manual));
  replace_all(text, "@STATUS@", roff(std::string(exit_statuses)));
  return text;
}

}  // namespace graph::manual
