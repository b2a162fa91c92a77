#include "llvm/recovery/demangled_names.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "llvm/syntax/skim.h"
#include "support/lines.h"

namespace graph::llvm {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// As in `a::b`, `vtable for A` and `name[abi:cxx11]`, which no mistake in writing IR resembles.
bool is_qualified(std::string_view name) {
  return holds(name, "::") || holds(name, " for ") || holds(name, "[abi:");
}

bool seems_demangled(std::string_view name) {
  return is_qualified(name) || holds(name, "(") || holds(name, "<");
}

/// Finds where a demangled name ends. It may hold spaces, commas and brackets, but is on one line.
class NameReader {
 public:
  /// `line` is the text up to the end of the name's line.
  NameReader(std::string_view line, Offset begin) : line_(line), end_(begin) {
    while (end_ < line_.size() && step()) continue;
  }

  [[nodiscard]] Offset end() const { return end_; }

  /// The `(` of the parentheses that were read last, if the text ends with them.
  [[nodiscard]] std::optional<Offset> last_parenthesis() const { return parenthesis_; }

  /// If so, `end` is the end of the line.
  [[nodiscard]] bool is_unclosed() const { return is_unclosed_; }

 private:
  [[nodiscard]] std::string_view word_at(Offset at) const {
    return slice(line_, {at, end_of_name(line_, at)});
  }

  /// The symbols of `operator<` or `operator,` are neither brackets nor separators.
  [[nodiscard]] Offset end_of_operator(Offset symbols) const {
    if (line_.substr(symbols).starts_with("\"\"")) return symbols + 2;
    const auto end = static_cast<Offset>(
        std::min(line_.find_first_not_of("+-*/%^&|~!=<>,", symbols), line_.size()));
    // In `operator==<int>` the last symbol opens the template's arguments.
    const bool has_arguments =
        end > symbols + 1 && line_[end - 1] == '<' &&
        (!word_at(end).empty() || line_.substr(end).starts_with("(anonymous "));
    return has_arguments ? end - 1 : end;
  }

  [[nodiscard]] Offset end_of_identifier(Offset at) const {
    constexpr std::string_view keyword = "operator";
    const std::string_view word = word_at(at);
    if (word.substr(0, word.find('-')) == keyword)
      return end_of_operator(at + static_cast<Offset>(keyword.size()));
    const Offset end = at + static_cast<Offset>(word.size());
    return word.ends_with('-') && line_.substr(end).starts_with('>') ? end + 1 : end;
  }

  /// Inside other brackets, `<` and `>` may be comparisons, so they are not counted there.
  void skip_brackets() {
    int brackets = 0;
    int angles = 0;
    do {
      const char c = line_[end_];
      if (c == '(' || c == '[' || c == '{') ++brackets;
      if (c == ')' || c == ']' || c == '}') --brackets;
      if (brackets == 0 && c == '<') ++angles;
      if (brackets == 0 && c == '>') --angles;
      end_ = c == '"' ? end_of_word(line_, end_) : std::max(end_ + 1, end_of_identifier(end_));
    } while ((brackets > 0 || angles > 0) && end_ < line_.size());
    is_unclosed_ = brackets > 0 || angles > 0;
  }

  /// Whether the name goes on after the space at `end_`, rather than the instruction.
  [[nodiscard]] bool spans_space() const {
    const std::string_view rest = line_.substr(end_ + 1);
    const std::string_view word = word_at(end_ + 1);
    if (rest.starts_with("[clone ") || rest.starts_with("(.") || rest.starts_with('&')) return true;
    if (parenthesis_) return contains("const volatile restrict", word);
    // As in `void (*f())()`, `operator<< <char>` and `reference temporary #0 for x`.
    if (word.empty()) return rest.substr(0, 1).find_first_of("(<#") == 0;
    constexpr WordList instruction_words =
        "unwind syncscope unordered monotonic acquire release seq_cst";
    // A thunk, unlike a cast, has `to` in its name.
    return word == "to" ? line_.substr(0, end_).ends_with(" thunk")
                        : !contains(instruction_words, word);
  }

  /// Reads one more part of the name, if there is one.
  bool step() {
    const Offset start = end_;
    const char c = line_[start];
    if (c == '(' || c == '[' || c == '{' || c == '<')
      skip_brackets();
    else if (is_name_character(c))
      end_ = end_of_identifier(start);
    else if (line_.substr(start).starts_with("::"))
      end_ += 2;
    else if (std::string_view("~*&#'").find(c) != std::string_view::npos ||
             (c == ' ' && spans_space()))
      ++end_;
    else
      return false;
    const bool is_list = c == '(' && !line_.substr(0, start).ends_with("decltype ") &&
                         !line_.substr(0, start).ends_with("decltype");
    parenthesis_ = is_list ? std::optional(start) : std::nullopt;
    return true;
  }

  std::string_view line_;
  Offset end_;
  std::optional<Offset> parenthesis_;
  bool is_unclosed_ = false;
};

/// Looks at each place where a mangled name may have stood: a global, a comdat, and the label of a
/// block, which inlining names after the callee.
class NameFinder {
 public:
  explicit NameFinder(std::string_view text) : text_(text) {}

  /// A demangled name causes an error on its line, and reading all lines is slow.
  bool finds_one_near(std::span<const Diagnostic> errors) {
    for (const Diagnostic& error : errors) {
      if (is_certain_ || error.span.begin < line_.size()) continue;
      Offset start = error.span.begin;
      while (start > line_.size() && !is_line_end(text_[start - 1])) --start;
      read_line(start);
    }
    return is_certain_;
  }

  std::optional<DemangledNames> find_all() {
    for (Offset start = 0; start < text_.size(); start = static_cast<Offset>(line_.size() + 1))
      read_line(start);
    if (!is_certain_) return std::nullopt;
    DemangledNames found = {names_.front().span, std::string(text_)};
    for (const auto& [span, first] : names_) {
      found.masked.replace(span.begin, span.size(), span.size(), '_');
      found.masked[span.begin] = first;
    }
    return found;
  }

 private:
  struct Found {
    Span span;
    char first;  // of its mask: the sigil, if it needs one
  };

  void read_line(Offset start) {
    line_ = text_.substr(0, end_of_line(text_, start));
    int depth = 0;
    bool awaits_function = false;  // the next global outside parentheses has an argument list
    bool in_phi = false;
    for (Offset at = read_definition(start); (at = skip_trivia(line_, at)) < line_.size();) {
      const char c = line_[at];
      Offset end = std::max(at + 1, end_of_word(line_, c == '%' ? at + 1 : at));
      const std::string_view token = slice(line_, {at, end});
      if (c == '(') ++depth;
      if (c == ')') --depth;
      if (contains("define declare call invoke", token)) awaits_function = true;
      if (token == "phi") in_phi = true;
      if (c == '@') end = read_global(at, depth == 0 && std::exchange(awaits_function, false));
      if (c == '%' && line_.substr(0, at).ends_with(in_phi && depth == 0 ? ", " : "label "))
        end = read_label(at);
      at = end;
    }
  }

  // Each of these returns where the search goes on.

  /// A label or a comdat starts its line with no sigil, since c++filt drops a comdat's `$`.
  Offset read_definition(Offset start) {
    const Span name = {start, NameReader(line_, start).end()};
    const std::string_view rest = line_.substr(name.end);
    const bool is_comdat = rest.starts_with(" = comdat ");
    if (!is_comdat && !rest.starts_with(':')) return start;
    add(name, is_comdat ? '$' : '_');
    return name.end;
  }

  Offset read_global(Offset sigil, bool has_arguments) {
    const NameReader reader(line_, sigil + 1);
    if (reader.is_unclosed()) return reader.end();
    const Span name = {
        sigil, has_arguments ? reader.last_parenthesis().value_or(reader.end()) : reader.end()};
    if (add(name, '@') && (has_arguments || is_qualified(slice(line_, name)))) is_certain_ = true;
    return name.end;
  }

  Offset read_label(Offset sigil) {
    const NameReader reader(line_, sigil + 1);
    if (!reader.is_unclosed()) add({sigil, reader.end()}, '%');
    return reader.end();
  }

  bool add(Span name, char first) {
    if (!seems_demangled(slice(line_, name))) return false;
    names_.push_back({name, first});
    return true;
  }

  std::string_view text_;
  std::string_view line_;  // the text up to the end of the line being read
  std::vector<Found> names_;
  bool is_certain_ = false;
};

}  // namespace

std::optional<DemangledNames> find_demangled_names(std::string_view text,
                                                   std::span<const Diagnostic> errors) {
  if (!NameFinder(text).finds_one_near(errors)) return std::nullopt;
  return NameFinder(text).find_all();
}

}  // namespace graph::llvm
