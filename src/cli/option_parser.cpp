// This is the only file that includes CLI11, which is slow to compile.
#include "cli/option_parser.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "support/failure.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph {

struct OptionParser::App : CLI::App {
  using CLI::App::App;
};

namespace {

bool is_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && word != "--";
}

/// Applies what all kinds of option have in common.
CLI::Option* configure(CLI::App& app, CLI::Option* added, const Option& option) {
  added->type_name(option.value)->required(option.is_required);
  if (option.repeat == Option::Repeat::is_error)
    added->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  if (option.repeat == Option::Repeat::joins_lines)
    added->multi_option_policy(CLI::MultiOptionPolicy::Join);
  if (!option.excludes.empty()) added->excludes(app.get_option(option.excludes));
  if (option.check != nullptr) added->check(option.check, "");
  return added;
}

/// CLI11's own message names unknown options in reverse order, and suggests nothing.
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

OptionDescription describe_option(const CLI::Option& option) {
  OptionDescription description{
      .names = {},
      .value = option.get_expected_min() > 0 ? option.get_type_name() : "",
      .help = option.get_description(),
      .excludes = {},
      .is_operand = !option.nonpositional(),
      .is_repeatable = option.get_expected_max() > 1,
      .is_required = option.get_required()};
  if (description.is_operand) description.names.push_back(option.get_name());
  for (const std::string& name : option.get_snames()) description.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) description.names.push_back("--" + name);
  for (const CLI::Option* other : option.get_excludes())
    description.excludes.push_back(other->get_name());
  // CLI11 orders these by address, which may differ between runs.
  std::sort(description.excludes.begin(), description.excludes.end());
  return description;
}

}  // namespace

OptionParser::OptionParser(const std::string& usage_name, std::string_view summary)
    : app_(std::make_unique<App>(std::string(summary) + ".", usage_name)) {
  app_->option_defaults()->take_last();
  app_->allow_extras();
  app_->set_help_flag("-h,--help", "Show this help");
  add_flag("--version", wants_version_, "Show the version");
}

OptionParser::~OptionParser() = default;

void OptionParser::add_flag(const std::string& names, bool& is_given, const std::string& help) {
  app_->add_flag(names, is_given, help);
}

void OptionParser::add_value(const Option& option, std::string& value) {
  add_callback(option, [&value](const std::string& word) { value = word; });
}

void OptionParser::add_callback(const Option& option,
                                const std::function<void(const std::string&)>& take) {
  configure(*app_, app_->add_option_function<std::string>(option.names, take, option.help), option);
}

void OptionParser::add_list(const Option& option, std::vector<std::string>& values) {
  CLI::Option* const added =
      configure(*app_, app_->add_option(option.names, values, option.help), option);
  // Otherwise `-f main a.ll` would take the file for a second value.
  if (added->nonpositional()) added->allow_extra_args(false);
  added->take_all();
}

void OptionParser::add_choice(const std::string& names, std::string& choice,
                              const std::vector<std::string_view>& choices,
                              const std::string& help) {
  const std::string list = CLI::detail::join(choices, "|");
  const auto check = [=](const std::string& word) -> std::string {
    if (std::find(choices.begin(), choices.end(), word) != choices.end()) return "";
    return quote(word) + " is not one of " + list;
  };
  app_->add_option(names, choice, help)->check(check, "")->type_name(list);
}

void OptionParser::add_number(const std::string& names, unsigned& number, unsigned least,
                              unsigned most, const std::string& help) {
  add_callback({names, "N", help}, [&number, names, least, most](const std::string& word) {
    number = leading_number(word);
    if (!is_small_number(word) || number < least || number > most)
      throw CLI::ValidationError(
          names, fmt::format("{} is not a number from {} to {}", quote(word), least, most));
  });
}

void OptionParser::set_footer(std::string (*footer)()) { app_->footer(footer); }

void OptionParser::take_trailing_words(std::vector<std::string>& words) const {
  std::size_t operand = first_operand(
      words, [this](const std::string& name) { return takes_value(name).value_or(false); });
  if (operand < words.size() && words[operand] == "--") ++operand;
  const auto first =
      words.begin() + static_cast<std::ptrdiff_t>(std::min(operand + 1, words.size()));
  trailing_words_->assign(first, words.end());
  words.erase(first, words.end());
}

void OptionParser::take_passed_words(std::vector<std::string>& words) const {
  bool has_taker = false;
  bool has_only_operands = false;
  for (auto word = words.begin(); word < words.end(); ++word) {
    if (*word == "--" && has_taker) {
      passed_words_->assign(word + 1, words.end());
      words.erase(word, words.end());
      return;
    }
    if (*word == "--")
      has_only_operands = true;
    else if (has_only_operands || !is_option(*word))
      has_taker = has_taker || takes_passed_words_(*word);
    else if (takes_value(*word).value_or(false) && word + 1 != words.end())
      ++word;
  }
}

void OptionParser::run_checks() const {
  for (const auto& check : checks_)
    if (const std::string message = check(); !message.empty()) throw CLI::ValidationError(message);
}

OptionParser::Request OptionParser::parse(std::vector<std::string> words) {
  if (trailing_words_ != nullptr) take_trailing_words(words);
  if (passed_words_ != nullptr) take_passed_words(words);
  std::reverse(words.begin(), words.end());  // CLI11 takes the words from the back.
  try {
    app_->parse(words);
    refuse_unknown_options(*app_);
    if (wants_version_) return Request::version;
    run_checks();
    return Request::run;
  } catch (const CLI::CallForHelp&) {
    return Request::help;
  } catch (const CLI::ParseError& error) {
    throw Failure(fmt::format("{} (see '{} --help')", error.what(), app_->get_name()));
  }
}

std::optional<bool> OptionParser::takes_value(const std::string& name) const {
  const CLI::Option* const option = app_->get_option_no_throw(name);
  if (option == nullptr) return std::nullopt;
  return option->get_expected_min() > 0;
}

std::string OptionParser::command_name() const {
  return app_->get_name().substr(app_->get_name().rfind(' ') + 1);
}

std::string OptionParser::help() const { return app_->help(); }

std::vector<OptionDescription> OptionParser::describe() const {
  std::vector<OptionDescription> descriptions;
  for (const CLI::Option* option : app_->get_options())
    descriptions.push_back(describe_option(*option));
  return descriptions;
}

std::size_t first_operand(const std::vector<std::string>& words,
                          const std::function<bool(const std::string& option)>& takes_value) {
  std::size_t at = 0;
  while (at < words.size() && is_option(words[at])) at += takes_value(words[at]) ? 2U : 1U;
  return at;
}

bool is_small_number(std::string_view word) { return is_number(word) && word.size() < 10; }

std::string check_path(const std::string& path) { return path.empty() ? "the name is empty" : ""; }

}  // namespace graph
