#include "bril/edit/parameter.h"

#include <algorithm>

#include "bril/spelling.h"
#include "bril/text/print.h"
#include "support/failure.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph::bril {
namespace {

std::size_t find_main(const Program& program) {
  const auto is_main = [](const Function& function) { return function.name.text == "main"; };
  const auto& all = program.functions;
  const auto count = std::count_if(all.begin(), all.end(), is_main);
  if (count != 1) throw Failure(count == 0 ? "the program has no @main" : "@main is defined twice");
  for (const Function& function : all)
    for (const Item& item : function.items)
      for (const Word& callee : item.funcs)
        if (callee.text == "main")
          throw Failure(fmt::format("{} calls @main, and would have no value for the new parameter",
                                    quote_function(function.name)));
  return static_cast<std::size_t>(std::find_if(all.begin(), all.end(), is_main) - all.begin());
}

std::vector<const Item*> assignments_of(const Function& main, std::string_view variable) {
  std::vector<const Item*> found;
  for (const Item& item : main.items)
    if (item.dest && item.dest.text == variable) found.push_back(&item);
  return found;
}

bool is_constant(const Item* item) { return static_cast<bool>(item->value.word); }

/// TypeScript's `let n = 8n` gives a constant with a made-up name, and a copy that is called `n`.
std::string advice(const Function& main, const std::vector<const Item*>& assignments) {
  const Item& first = *assignments[0];
  if (first.op.text == "id" && first.args.size() == 1)
    for (const Item* source : assignments_of(main, first.args[0].text))
      if (is_constant(source))
        return fmt::format("it is a copy of '{}', so try --var {}", text_of(*source),
                           source->dest.text);
  return "it comes from " + quote(text_of(first));
}

const Item& find_constant(const Function& main, std::string_view variable) {
  std::vector<const Item*> found = assignments_of(main, variable);
  if (found.empty()) {
    Nearest nearest(variable);
    for (const Item& item : main.items)
      if (is_constant(&item)) nearest.consider(item.dest.text);
    throw Failure(fmt::format("@main has no constant {}{}", quote(variable),
                              nearest.best().empty() ? "; 'graph find const -f main' lists them"
                                                     : did_you_mean(nearest.best())));
  }
  if (std::none_of(found.begin(), found.end(), is_constant))
    throw Failure(fmt::format("{} is not a constant; {}", quote(variable), advice(main, found)));
  std::erase_if(found, std::not_fn(is_constant));
  if (found.size() > 1)
    throw Failure(fmt::format("{} constants in @main are called {}; give one a name of its own",
                              found.size(), quote(variable)));
  return *found[0];
}

std::string_view parameter_type(const Item& constant) {
  const std::string_view type = constant.type.text;
  if (type == "int" || type == "float" || type == "bool" || type == "char") return type;
  if (constant.type && type != "any")
    throw Failure(fmt::format("a command line cannot give @main a {}", quote(type)));
  const ValueKind kind = constant.value.kind;
  if (kind == ValueKind::integer) return "int";
  return kind == ValueKind::real ? "float" : kind == ValueKind::boolean ? "bool" : "char";
}

void refuse_taken_name(const Function& main, const Item& constant, std::string_view name) {
  if (!is_name(name)) throw Failure(quote(name) + " cannot be the name of a parameter");
  // The constant may give its own name away, if nothing else writes to it.
  const std::size_t own = constant.dest.text == name ? 1 : 0;
  const auto is_namesake = [&](const Field& parameter) { return parameter.name.text == name; };
  if (assignments_of(main, name).size() > own ||
      std::any_of(main.parameters.begin(), main.parameters.end(), is_namesake))
    throw Failure(
        fmt::format("@main already has a variable {}; choose another name for --as", quote(name)));
}

}  // namespace

Edit plan_parameter(const Program& program, std::string_view variable, std::string_view parameter) {
  const std::size_t number = find_main(program);
  const Function& main = program.functions[number];
  const Item& constant = find_constant(main, variable);
  refuse_taken_name(main, constant, parameter);

  Item copy = constant;
  copy.op.text = "id";
  copy.value = {};
  copy.args = {{parameter}};
  const auto index = static_cast<std::size_t>(&constant - main.items.data());
  return {{number, {{index, Side::instead, {copy}}}, {{{parameter}, {parameter_type(constant)}}}}};
}

}  // namespace graph::bril
