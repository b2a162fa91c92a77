#include "gimple/callees.h"

#include <algorithm>

#include "support/text.h"

namespace graph::gimple {
namespace {

TypeKind kind_of_argument(const Body& caller, std::string_view argument) {
  if (argument.starts_with('"') || argument.starts_with('&')) return TypeKind::pointer;
  if (!argument.empty() && (is_digit(argument[0]) || argument[0] == '-'))
    return kind_of_number(argument);
  const Variable* const variable = find_variable(caller, argument);
  return variable != nullptr && !variable->has_namesake ? kind_of_type(variable->type)
                                                        : TypeKind::named;
}

/// An argument is never of another kind than its parameter. A typedef's name tells nothing, and nor
/// does a struct, which may be passed by a hidden pointer.
bool may_take(const Body& callee, const std::vector<TypeKind>& arguments) {
  if (callee.symbol.ends_with("D0Ev")) return false;  // only a virtual table names it
  // A dump does not show a function's "...", but its symbol ends in z.
  const bool may_be_variadic = callee.symbol.ends_with('z') || !callee.has_header;
  if (arguments.size() < callee.parameter_count ||
      (arguments.size() > callee.parameter_count && !may_be_variadic))
    return false;
  for (std::size_t i = 0; i < callee.parameter_count; ++i) {
    const TypeKind wanted = kind_of_type(callee.variables[i].type);
    if (wanted != arguments[i] && wanted != TypeKind::named && arguments[i] != TypeKind::named)
      return false;
  }
  return true;
}

/// Whether no function outside the dump can have this name and take these arguments.
bool has_no_overload_elsewhere(const Call& call) {
  const std::string_view name = call.callee;
  const bool is_destructor =
      name.find("::~") != std::string_view::npos && name.rfind("::") == name.rfind("::~");
  const bool is_clone = name.find('.', name.find_last_of(">)") + 1) != std::string_view::npos;
  return call.arguments.empty() || is_destructor || is_clone || name.starts_with("{anonymous}::");
}

/// A call names the constructor or destructor of a whole object, which is most often an alias for
/// that of a base.
std::string base_variant(std::string_view symbol) {
  std::string variant(symbol);
  for (const std::string_view code : {"C1E", "C1I", "D1E"})
    if (const std::size_t at = variant.find(code); at != std::string::npos) variant[at + 1] = '2';
  return variant;
}

bool calls_a_symbol(const Body& body) {
  for (const BasicBlock& block : body.blocks)
    for (const Statement& statement : block.statements)
      if (statement.opcode == Opcode::call && find_call(statement.text)->callee.starts_with("_Z"))
        return true;
  return false;
}

}  // namespace

Callees::Callees(const Dump& dump) {
  for (const Body& body : dump.bodies) {
    if (body.has_header) symbols_.emplace(body.symbol, &body);
    bodies_[body.name].push_back(&body);
    may_be_cxx_ = may_be_cxx_ || body.symbol.starts_with("_Z") || !body.has_header;
    are_symbols_ = are_symbols_ || calls_a_symbol(body);
  }
}

Candidates Callees::find(const Body& caller, const Call& call) const {
  if (!may_be_cxx_ || are_symbols_)
    for (const std::string& symbol : {std::string(call.callee), base_variant(call.callee)})
      if (const auto found = symbols_.find(symbol); found != symbols_.end())
        return {{found->second}};
  // Some flags have GCC call every constructor and destructor by one of these names.
  if (call.callee.starts_with("__ct_") || call.callee.starts_with("__dt_")) return {{}, true};
  const auto named = bodies_.find(call.callee);
  if (named == bodies_.end()) return {};
  if (!may_be_cxx_) return {named->second};
  constexpr std::size_t most_overloads = 100;  // that are tried for each call
  if (named->second.size() > most_overloads) return {{}, true};

  std::vector<TypeKind> arguments;
  for (const std::string_view argument : split_list(call.arguments))
    arguments.push_back(kind_of_argument(caller, argument));
  Candidates candidates;
  std::copy_if(named->second.begin(), named->second.end(), std::back_inserter(candidates.bodies),
               [&](const Body* body) { return may_take(*body, arguments); });
  candidates.is_doubtful = candidates.bodies.size() > 1 ||
                           (candidates.bodies.size() == 1 && !has_no_overload_elsewhere(call));
  return candidates;
}

}  // namespace graph::gimple
