#include "gimple/callees.h"

#include <algorithm>

#include "support/text.h"

namespace graph::gimple {
namespace {

/// GIMPLE converts freely within each of these, and a typedef's name tells nothing.
enum class Family : std::uint8_t { unknown, integer, real, pointer, record };

Family family_of(std::string_view type) {
  if (type.find_first_of("*&") != std::string_view::npos) return Family::pointer;
  if (type.find("struct ") != std::string_view::npos) return Family::record;
  const std::string_view word = type.substr(type.rfind(' ') + 1);
  if (word == "float" || word == "double") return Family::real;
  return contains("int char bool", word) ? Family::integer : Family::unknown;
}

std::string without(std::string_view text, std::string_view word) {
  std::string rest;
  for (std::size_t at = 0; (at = text.find(word)) != std::string_view::npos;) {
    rest += text.substr(0, at);
    text.remove_prefix(at + word.size());
  }
  return rest.append(text);
}

/// Without `const`, and with a reference as a pointer.
std::string core_of(std::string_view type) {
  std::string core = without(without(without(type, "const "), " const"), " restrict");
  std::replace(core.begin(), core.end(), '&', '*');
  return core;
}

std::string type_of(const Body& caller, std::string_view argument) {
  if (argument.starts_with('"')) return "char *";
  if (argument.starts_with('&')) {
    const Variable* const variable = find_variable(caller, argument.substr(1));
    return variable != nullptr ? std::string(variable->type) + " *" : "? *";
  }
  if (argument.empty() || (!is_digit(argument[0]) && argument[0] != '-')) {
    const Variable* const variable = find_variable(caller, argument);
    return variable != nullptr ? std::string(variable->type) : "";
  }
  if (argument.ends_with('B')) return "? *";
  return argument.find('.') != std::string_view::npos ? "? double" : "? int";
}

/// Whether GIMPLE would need a cast between two numbers. It widens a narrow argument to `int`, and
/// a "?" marks a literal, which could have any width.
bool needs_cast(std::string_view argument, std::string_view parameter) {
  if (argument.starts_with('?')) return false;
  const auto differ_in = [&](std::string_view word) {
    return (argument.find(word) == std::string_view::npos) !=
           (parameter.find(word) == std::string_view::npos);
  };
  const bool is_narrow =
      parameter.ends_with("char") || parameter.find("short") != std::string_view::npos;
  return differ_in("long") || differ_in("float") || (differ_in("unsigned") && !is_narrow);
}

/// How well the arguments' types match the parameters'; empty if one cannot be passed.
std::optional<std::size_t> score(const Body& callee, const std::vector<std::string>& types) {
  if (callee.symbol.ends_with("D0Ev")) return std::nullopt;  // only a virtual table names it
  // A dump does not show a function's "...", but its symbol ends in z.
  const bool is_variadic = callee.symbol.ends_with('z');
  if (types.size() < callee.parameter_count ||
      (types.size() > callee.parameter_count && !is_variadic))
    return std::nullopt;
  std::size_t exact = 0;
  for (std::size_t i = 0; i < callee.parameter_count; ++i) {
    const std::string_view wanted = callee.variables[i].type;
    const Family a = family_of(wanted);
    const Family b = family_of(types[i]);
    if (a != b && a != Family::unknown && b != Family::unknown) return std::nullopt;
    if (a == b && (a == Family::integer || a == Family::real) && needs_cast(types[i], wanted))
      return std::nullopt;
    if (core_of(wanted) != core_of(types[i])) continue;
    exact += wanted.starts_with("const ") == types[i].starts_with("const ") ? 3U : 2U;
  }
  return exact;
}

std::string key_of(std::string_view name, const std::vector<std::string>& types) {
  std::string key(name);
  for (const std::string& type : types) key += "," + core_of(type);
  return key;
}

/// A call names the constructor or destructor of a whole object, which is most often an alias for
/// that of a base.
std::string base_variant(std::string_view symbol) {
  std::string variant(symbol);
  for (const std::string_view code : {"C1E", "C1I", "D1E"})
    if (const std::size_t at = variant.find(code); at != std::string::npos) variant[at + 1] = '2';
  return variant;
}

}  // namespace

Callees::Callees(const Dump& dump) {
  for (const Body& body : dump.bodies) {
    std::vector<std::string> types;
    for (std::size_t i = 0; i < body.parameter_count; ++i)
      types.emplace_back(body.variables[i].type);
    symbols_.emplace(body.symbol, &body);
    bodies_[body.name].push_back(&body);
    overloads_[key_of(body.name, types)].push_back(&body);
  }
}

std::vector<const Body*> Callees::find(const Body& caller, const Call& call) const {
  for (const std::string& symbol : {std::string(call.callee), base_variant(call.callee)})
    if (const auto found = symbols_.find(symbol); found != symbols_.end()) return {found->second};
  const auto named = bodies_.find(call.callee);
  if (named == bodies_.end()) return {};

  std::vector<std::string> types;
  for (const std::string_view argument : split_list(call.arguments))
    types.push_back(type_of(caller, argument));
  const auto exact = overloads_.find(key_of(call.callee, types));
  const std::vector<const Body*>& candidates =
      exact != overloads_.end() ? exact->second : named->second;
  constexpr std::size_t most_scored = 100;  // for each call
  if (candidates.size() > most_scored) return {candidates[0], candidates[1]};

  std::vector<const Body*> best;
  std::size_t best_score = 0;
  for (const Body* body : candidates) {
    const std::optional<std::size_t> points = score(*body, types);
    if (!points || *points < best_score) continue;
    if (*points > best_score) best.clear();
    best_score = *points;
    best.push_back(body);
  }
  return best;
}

}  // namespace graph::gimple
