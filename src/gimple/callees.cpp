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

/// Without `const`, and with a reference as a pointer.
std::string core_of(std::string_view type) {
  std::string core(type);
  for (const std::string_view word : {"const ", " const", " restrict"})
    for (std::size_t at = 0; (at = core.find(word)) != std::string::npos;)
      core.erase(at, word.size());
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
  return argument.ends_with('B')                        ? "? *"
         : argument.find('.') != std::string_view::npos ? "double"
                                                        : "int";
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
    if (core_of(wanted) != core_of(types[i])) continue;
    exact += wanted.starts_with("const ") == types[i].starts_with("const ") ? 3U : 2U;
  }
  return exact;
}

}  // namespace

std::string overload_of(const Body& caller, const Call& call) {
  std::string key(call.callee);
  for (const std::string_view argument : split_list(call.arguments))
    key += "," + core_of(type_of(caller, argument));
  return key;
}

std::string overload_of(const Body& body) {
  std::string key(body.name);
  for (std::size_t i = 0; i < body.parameter_count; ++i)
    key += "," + core_of(body.variables[i].type);
  return key;
}

Callees::Callees(const Dump& dump) {
  for (const Body& body : dump.bodies) {
    bodies_[body.name].push_back(&body);
    if (body.symbol != body.name) bodies_[body.symbol].push_back(&body);
  }
}

std::vector<const Body*> Callees::find(const Body& caller, const Call& call) const {
  const auto found = bodies_.find(call.callee);
  if (found == bodies_.end()) return {};
  for (const Body* body : found->second)
    if (body->symbol == call.callee) return {body};

  std::vector<std::string> types;
  for (const std::string_view argument : split_list(call.arguments))
    types.push_back(type_of(caller, argument));
  std::vector<const Body*> best;
  std::size_t best_score = 0;
  for (const Body* body : found->second) {
    const std::optional<std::size_t> points = score(*body, types);
    if (!points || *points < best_score) continue;
    if (*points > best_score) best.clear();
    best_score = *points;
    best.push_back(body);
  }
  return best;
}

}  // namespace graph::gimple
