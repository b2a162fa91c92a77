#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graph {

/// An option that takes a value, or an operand, as a command declares it.
struct Option {
  enum class Repeat : std::uint8_t { last_wins, is_error, joins_lines };

  std::string names;  // "-o,--output" for an option, or "FILE" for an operand
  std::string value;  // what --help calls the value; empty for an operand
  std::string help;
  Repeat repeat = Repeat::last_wins;
  bool is_required = false;
  std::string excludes = {};  // an earlier option that may not be given with this one

  /// Returns what is wrong with a value, or an empty string.
  std::string (*check)(const std::string& value) = nullptr;
};

/// What the man page and the completion say about an option or an operand.
struct OptionDescription {
  std::vector<std::string> names;  // such as "-o" and "--output", or "FILE"
  std::string value;               // empty for a flag or an operand
  std::string help;
  std::vector<std::string> excludes;
  bool is_operand;
  bool is_repeatable;
  bool is_required;
};

/// The options of one command. This is a thin layer over CLI11, which is slow to compile and is
/// therefore included only by option_parser.cpp. --help lists the options in the order of their
/// declaration, and each variable that is named here must outlive the parser.
class OptionParser {
 public:
  /// What a command line asks for.
  enum class Request : std::uint8_t { run, help, version };

  /// `usage_name` is how the user called the command, such as "graph" or "graph dom".
  OptionParser(const std::string& usage_name, std::string_view summary);
  OptionParser(const OptionParser&) = delete;
  OptionParser& operator=(const OptionParser&) = delete;
  ~OptionParser();

  void add_flag(const std::string& names, bool& is_given, const std::string& help);
  void add_value(const Option&, std::string& value);
  void add_callback(const Option&, const std::function<void(const std::string&)>& take);

  /// Collects every value of an option that may be repeated, or all remaining operands.
  void add_list(const Option&, std::vector<std::string>& values);

  void add_choice(const std::string& names, std::string& choice,
                  const std::vector<std::string_view>& choices, const std::string& help);
  void add_number(const std::string& names, unsigned& number, unsigned least, unsigned most,
                  const std::string& help);

  /// Collects all words after the first operand, even those that look like options.
  void add_trailing_words(std::vector<std::string>& words) { trailing_words_ = &words; }

  /// Collects the words after a `--` that follows an operand for which `takes_them` is true. Any
  /// other `--` only marks the words after it as operands.
  void add_passed_words(std::vector<std::string>& words, bool (*takes_them)(std::string_view)) {
    passed_words_ = &words;
    takes_passed_words_ = takes_them;
  }

  /// Adds a check of the whole call, which returns what is wrong or an empty string. The checks run
  /// in order after parsing.
  void add_check(std::function<std::string()> check) { checks_.push_back(std::move(check)); }

  /// Sets the function that gives the end of --help.
  void set_footer(std::string (*footer)());

  /// Fills in the variables. Throws Failure for a usage error.
  [[nodiscard]] Request parse(std::vector<std::string> words);

  /// Whether the option with this name takes a value; empty if there is no such option.
  [[nodiscard]] std::optional<bool> takes_value(const std::string& name) const;

  /// The last word of the usage name, such as "dom".
  [[nodiscard]] std::string command_name() const;

  [[nodiscard]] std::string help() const;
  [[nodiscard]] std::vector<OptionDescription> describe() const;

 private:
  struct App;

  void take_trailing_words(std::vector<std::string>& words) const;
  void take_passed_words(std::vector<std::string>& words) const;
  void run_checks() const;

  std::unique_ptr<App> app_;
  std::vector<std::function<std::string()>> checks_;
  std::vector<std::string>* trailing_words_ = nullptr;
  std::vector<std::string>* passed_words_ = nullptr;
  bool (*takes_passed_words_)(std::string_view operand) = nullptr;
  bool wants_version_ = false;
};

/// The index of the first word that is neither an option nor an option's value. It may be past the
/// end.
[[nodiscard]] std::size_t first_operand(
    const std::vector<std::string>& words,
    const std::function<bool(const std::string& option)>& takes_value);

/// Whether a word is a number of at most nine digits, which is sure to fit in 32 bits.
[[nodiscard]] bool is_small_number(std::string_view word);

/// A check for Option::check, for options that name a file or a folder.
[[nodiscard]] std::string check_path(const std::string& path);

/// The `name` of each row of a table, for OptionParser::add_choice.
template <class Rows>
[[nodiscard]] std::vector<std::string_view> names_in(const Rows& rows) {
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const auto& row : rows) names.push_back(row.name);
  return names;
}

}  // namespace graph
