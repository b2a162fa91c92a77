#include "pass_log/step_choice.h"

#include <array>

#include "support/nearest.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

/// The names that `opt -passes` has for some passes, where they are not the class's.
constexpr auto opt_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"inline", "inliner"},
    {"indvars", "indvarsimplify"},
    {"mem2reg", "promote"},
    {"argpromotion", "argumentpromotion"},
    {"loopidiom", "loopidiomrecognize"},
    {"functionattrs", "postorderfunctionattrs"},
    {"correlatedpropagation", "correlatedvaluepropagation"},
});

/// The same for "LoopRotatePass", "looprotate" and "loop-rotate".
std::string normal_form(std::string_view name) {
  std::string form = lower_case(name);
  std::erase(form, '-');
  constexpr std::string_view suffix = "pass";
  if (form.ends_with(suffix)) form.resize(form.size() - suffix.size());
  for (const auto& [opt_name, class_name] : opt_names)
    if (form == opt_name) return std::string(class_name);
  return form;
}

}  // namespace

bool names_pass(std::string_view word, std::string_view pass) {
  const std::string wanted = normal_form(word);
  if (wanted == normal_form(pass)) return !pass.empty();
  // GCC numbers the runs of a pass, as in `ccp1` and `ccp2`.
  if (wanted == normal_form(pass.substr(0, pass.find_last_not_of("0123456789") + 1))) return true;
  const std::size_t open = pass.rfind(" (");
  return open != std::string_view::npos && pass.ends_with(')') &&
         wanted == normal_form(pass.substr(open + 2, pass.size() - open - 3));
}

std::string nearest_pass(std::string_view word, const std::set<std::string>& passes) {
  const std::string wanted = normal_form(word);
  Nearest nearest(wanted);
  std::string best;
  for (const std::string& pass : passes)
    if (nearest.consider(normal_form(pass))) best = pass;
  return best;
}

std::vector<std::size_t> steps_of_pass(const History& history, std::string_view word) {
  std::vector<std::size_t> steps;
  for (std::size_t i = 0; i < history.steps.size(); ++i)
    if (names_pass(word, history.steps[i].pass)) steps.push_back(i);
  return steps;
}

}  // namespace graph::pass_log
