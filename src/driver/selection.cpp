#include "driver/selection.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>

#include "support/demangle.h"
#include "support/nearest.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph {

struct Spellings {
  std::string raw;
  std::string operand;  // as the IR writes it, so that a name can be pasted
  std::string demangled;
};

namespace {

constexpr std::size_t names_offered = 3;

using Test = bool (*)(const std::string& pattern, const Spellings&);

bool is_exact(const std::string& pattern, const Spellings& name) {
  return pattern == name.raw || pattern == name.operand || pattern == name.demangled;
}

bool is_overload(const std::string& pattern, const Spellings& name) {
  const auto forms = abbreviations(name.demangled);
  return name.demangled != name.raw &&
         std::find(forms.begin(), forms.end(), pattern) != forms.end();
}

bool fits_glob(const std::string& pattern, const Spellings& name) {
  const auto fits = [&](const std::string& text) {
    return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
  };
  return fits(name.raw) || fits(name.demangled) || (pattern.starts_with('@') && fits(name.operand));
}

/// The tests are listed from the strictest to the loosest.
constexpr std::array<Test, 3> tests = {is_exact, is_overload, fits_glob};

Spellings spellings_of(Name name, const Notation& notation) {
  return {name.str(), notation.spell(name, Scope::global), demangle(name.str())};
}

Selection::Candidate candidate_for(const std::string& pattern, const Spellings& name) {
  constexpr std::size_t far = 40;
  const std::string_view shown = name.demangled == name.raw ? std::string_view(name.raw)
                                                            : abbreviations(name.demangled).back();
  const bool is_part = !pattern.empty() && shown.find(pattern) != std::string_view::npos;
  const std::size_t distance = std::min({edit_distance(pattern, shown, far),
                                         edit_distance(pattern, name.raw, far), is_part ? 2 : far});
  return {distance, std::string(shown)};
}

void keep_nearest(const Selection::Candidate& candidate,
                  std::vector<Selection::Candidate>& nearest) {
  const auto is_same = [&](const Selection::Candidate& other) {
    return other.name == candidate.name;
  };
  if (std::any_of(nearest.begin(), nearest.end(), is_same)) return;
  const auto is_farther = [&](const Selection::Candidate& other) {
    return other.distance > candidate.distance;
  };
  nearest.insert(std::find_if(nearest.begin(), nearest.end(), is_farther), candidate);
  if (nearest.size() > names_offered) nearest.pop_back();
}

bool declares(const Module& module, const std::string& name) {
  return std::any_of(module.globals.begin(), module.globals.end(), [&](const Global& global) {
    return global.kind == GlobalKind::function &&
           global.mention.name.text() ==
               std::string_view(name).substr(name.starts_with('@') ? 1 : 0);
  });
}

}  // namespace

struct Selection::Match {
  std::size_t pattern;
  std::size_t test;  // the strictest that it passes
};

struct Selection::NamedFunction {
  std::size_t index = 0;
  Spellings name = {};
  std::vector<Match> matches = {};
};

Selection::Selection(const std::vector<std::string>& patterns) {
  for (const std::string& text : patterns) {
    starts_.add(text.substr(0, text.find_first_of("*?[\\")), patterns_.size());
    patterns_.push_back({text});
  }
}

Selection::NamedFunction Selection::examine(std::size_t index, Name name,
                                            const Notation& notation) const {
  NamedFunction function{index, spellings_of(name, notation)};
  const Spellings& spellings = function.name;
  std::vector<std::size_t> candidates;
  starts_.find(spellings.raw, candidates);
  starts_.find(spellings.operand, candidates);
  if (spellings.demangled != spellings.raw) {
    starts_.find(spellings.demangled, candidates);
    // This form lacks the return type, and each shorter form is a prefix of it.
    starts_.find(abbreviations(spellings.demangled)[1], candidates);
  }
  std::sort(candidates.begin(), candidates.end());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  for (const std::size_t pattern : candidates) {
    std::size_t test = 0;
    while (test < tests.size() && !tests[test](patterns_[pattern].text, spellings)) ++test;
    if (test < tests.size()) function.matches.push_back({pattern, test});
  }
  return function;
}

/// Demangling is slow, and a function that was skipped is known to match no pattern.
std::vector<Selection::NamedFunction> Selection::examine_all(const Module& module, bool skipped_too,
                                                             unsigned threads) const {
  std::vector<NamedFunction> all;
  for (const FunctionId id : module.functions.ids())
    if (skipped_too || !module.functions[id].is_skipped) all.push_back({index_of(id)});
  parallel_for(all.size(), threads, [&](std::size_t at) {
    const Function& function = module.functions[id_at<FunctionId>(all[at].index)];
    all[at] = examine(all[at].index, function.mention.name, module.notation);
  });
  return all;
}

std::vector<std::size_t> Selection::choose(std::span<const NamedFunction> functions) {
  std::vector<std::size_t> strictest(patterns_.size(), tests.size());
  for (const NamedFunction& function : functions) {
    for (const auto [pattern, test] : function.matches) {
      strictest[pattern] = std::min(strictest[pattern], test);
      patterns_[pattern].matched = true;
    }
  }
  const auto is_strictest = [&](Match match) { return match.test == strictest[match.pattern]; };
  std::vector<std::size_t> chosen;
  for (const NamedFunction& function : functions)
    if (patterns_.empty() ||
        std::any_of(function.matches.begin(), function.matches.end(), is_strictest))
      chosen.push_back(function.index);
  return chosen;
}

/// Comparing a pattern with every name is slow, so of many misses only the first get suggestions.
void Selection::find_nearest(std::span<const NamedFunction> functions, unsigned threads) {
  constexpr std::size_t most_advised = 10;
  std::vector<Pattern*> misses;
  for (Pattern& pattern : patterns_)
    if (!pattern.matched && misses.size() < most_advised) misses.push_back(&pattern);
  parallel_for(misses.size(), threads, [&](std::size_t index) {
    for (const NamedFunction& function : functions)
      keep_nearest(candidate_for(misses[index]->text, function.name), misses[index]->nearest);
  });
}

std::vector<FunctionId> Selection::select(const Module& module, unsigned threads) {
  has_searched_ = true;
  std::vector<FunctionId> chosen;
  if (patterns_.empty()) {
    for (const FunctionId id : module.functions.ids()) chosen.push_back(id);
    return chosen;
  }
  std::vector<NamedFunction> functions = examine_all(module, false, threads);
  for (const std::size_t index : choose(functions)) chosen.push_back(id_at<FunctionId>(index));
  for (Pattern& pattern : patterns_) {
    if (pattern.matched) continue;
    if (functions.size() < module.functions.size()) functions = examine_all(module, true, threads);
    pattern.declared = pattern.declared || declares(module, pattern.text);
  }
  find_nearest(functions, threads);
  return chosen;
}

std::vector<std::size_t> Selection::select(std::span<const Name> names, const Notation& notation,
                                           unsigned threads) {
  has_searched_ = true;
  std::vector<NamedFunction> functions(names.size());
  parallel_for(names.size(), patterns_.empty() ? 1 : threads, [&](std::size_t index) {
    functions[index] =
        patterns_.empty() ? NamedFunction{index} : examine(index, names[index], notation);
  });
  std::vector<std::size_t> chosen = choose(functions);
  find_nearest(functions, threads);
  return chosen;
}

void Selection::merge(const Selection& later) {
  has_searched_ = has_searched_ || later.has_searched_;
  auto theirs = later.patterns_.begin();
  for (Pattern& pattern : patterns_) {
    pattern.matched = pattern.matched || theirs->matched;
    pattern.declared = pattern.declared || theirs->declared;
    for (const Candidate& candidate : theirs++->nearest) keep_nearest(candidate, pattern.nearest);
  }
}

bool Selection::may_select(Name name, const Notation& notation) const {
  return patterns_.empty() || !examine(0, name, notation).matches.empty();
}

std::vector<std::string> Selection::describe_misses() const {
  std::vector<std::string> messages;
  if (!has_searched_) return messages;
  for (const Pattern& pattern : patterns_) {
    if (pattern.matched) continue;
    std::string message = "no function matches " + quote(pattern.text);
    if (pattern.declared) message += ", which is declared but has no body here";
    std::string_view separator = "; nearest: ";
    for (const Candidate& candidate : pattern.nearest)
      message += fmt::format("{}{}", std::exchange(separator, ", "), quote(candidate.name));
    messages.push_back(std::move(message));
  }
  return messages;
}

}  // namespace graph
