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
namespace {

constexpr std::size_t names_offered = 3;

struct Spellings {
  std::string raw;
  std::string operand;  // as the IR writes it, so that a name can be pasted
  std::string demangled;
};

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

struct NamedFunction {
  std::size_t index;
  Spellings name = {};
};

/// Demangling is slow, and a function that was skipped is known to match no pattern.
std::vector<NamedFunction> spell_all(const Module& module, bool skipped_too, unsigned threads) {
  std::vector<NamedFunction> all;
  for (const FunctionId id : module.functions.ids())
    if (skipped_too || !module.functions[id].is_skipped) all.push_back({index_of(id)});
  parallel_for(all.size(), threads, [&](std::size_t at) {
    const Function& function = module.functions[id_at<FunctionId>(all[at].index)];
    all[at].name = spellings_of(function.mention.name, module.notation);
  });
  return all;
}

/// Chooses by the strictest test that any function passes.
bool choose(const std::string& pattern, const std::vector<NamedFunction>& names,
            std::vector<bool>& chosen) {
  bool matched = false;
  for (const Test test : tests) {
    for (const auto& [index, name] : names)
      if (test(pattern, name)) chosen[index] = matched = true;
    if (matched) break;
  }
  return matched;
}

template <class Index>
std::vector<Index> indices_of(const std::vector<bool>& chosen) {
  std::vector<Index> indices;
  for (std::size_t index = 0; index < chosen.size(); ++index)
    if (chosen[index]) indices.push_back(static_cast<Index>(index));
  return indices;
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

void keep_nearest(const std::string& pattern, const std::vector<NamedFunction>& names,
                  std::vector<Selection::Candidate>& nearest) {
  for (const NamedFunction& function : names)
    keep_nearest(candidate_for(pattern, function.name), nearest);
}

bool declares(const Module& module, const std::string& name) {
  return std::any_of(module.globals.begin(), module.globals.end(), [&](const Global& global) {
    return global.kind == GlobalKind::function &&
           global.mention.name.text() ==
               std::string_view(name).substr(name.starts_with('@') ? 1 : 0);
  });
}

}  // namespace

Selection::Selection(const std::vector<std::string>& patterns) {
  for (const std::string& text : patterns) patterns_.push_back({text});
}

std::vector<FunctionId> Selection::select(const Module& module, unsigned threads) {
  has_searched_ = true;
  std::vector<bool> chosen(module.functions.size(), patterns_.empty());
  auto names = patterns_.empty() ? std::vector<NamedFunction>() : spell_all(module, false, threads);
  for (Pattern& pattern : patterns_) {
    pattern.matched = choose(pattern.text, names, chosen) || pattern.matched;
    if (pattern.matched) continue;
    if (names.size() < module.functions.size()) names = spell_all(module, true, threads);
    pattern.declared = pattern.declared || declares(module, pattern.text);
    keep_nearest(pattern.text, names, pattern.nearest);
  }
  return indices_of<FunctionId>(chosen);
}

std::vector<std::size_t> Selection::select(std::span<const Name> functions,
                                           const Notation& notation, unsigned threads) {
  has_searched_ = true;
  std::vector<NamedFunction> names(patterns_.empty() ? 0 : functions.size());
  parallel_for(names.size(), threads, [&](std::size_t index) {
    names[index] = {index, spellings_of(functions[index], notation)};
  });
  std::vector<bool> chosen(functions.size(), patterns_.empty());
  for (Pattern& pattern : patterns_) {
    pattern.matched = choose(pattern.text, names, chosen) || pattern.matched;
    if (!pattern.matched) keep_nearest(pattern.text, names, pattern.nearest);
  }
  return indices_of<std::size_t>(chosen);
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
  if (patterns_.empty()) return true;
  const Spellings spellings = spellings_of(name, notation);
  return std::any_of(patterns_.begin(), patterns_.end(), [&](const Pattern& pattern) {
    return std::any_of(tests.begin(), tests.end(),
                       [&](Test test) { return test(pattern.text, spellings); });
  });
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
