#include "bril/run/explain.h"

#include <algorithm>

#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

Tags accepted_argument(const Code& code, const Step& step, const Item& item, std::size_t position) {
  if (step.opcode == Opcode::call) return code.routines[step.a].parameters[position].tags;
  if (step.opcode == Opcode::print) return any_tag & ~tag_undef;
  const Signature& signature = *find_signature(item.op.text);
  if (!signature.is_regular() || signature.args[position] == "T") return any_tag;
  return tags_of(signature.args[position]);
}

}  // namespace

std::string explain_arguments(const Code& code, const Site& site, const Step& step, Frame frame) {
  const Item& item = *site.item;
  const std::vector<std::string_view>& names = code.routines[site.routine].names;
  for (std::size_t position = 0; position < item.args.size(); ++position) {
    if (item.is_shadow(item.args[position])) continue;
    const std::string_view name = item.args[position].text;
    const auto slot =
        static_cast<Slot>(std::find(names.begin(), names.end(), name) - names.begin());
    const Tags accepted = accepted_argument(code, step, item, position);
    const auto held = static_cast<Tags>(frame.heads[slot]);
    if ((held & accepted) != 0) continue;
    if (held == tag_unset)
      return fmt::format("undefined variable {}{}", quote(name),
                         find_signature(name) != nullptr ? "; is a ';' missing before it?" : "");
    if (held == tag_undef) return fmt::format("{} is undef, which can only be copied", quote(name));
    const std::string taker = step.opcode == Opcode::call ? "@" + std::string(item.funcs[0].text)
                                                          : std::string(item.op.text);
    return fmt::format("{} needs {}, but {} holds {}", quote(taker), describe(accepted),
                       quote(name), describe(held));
  }
  throw std::logic_error("no argument is at fault");
}

std::string explain_result(const Item& call, const Function& callee, Value result) {
  const std::string name = quote_function(call.funcs[0]);
  const std::string_view returned = describe(static_cast<Tags>(result.head));
  if (result.head == tag_nothing && callee.type)
    return fmt::format("{} must return {}, but returned nothing", name, quote(callee.type.text));
  if (!call.dest)
    return fmt::format("{} returned {}, but the call has no destination", name, returned);
  if (!call.type) return fmt::format("{} needs a type", quote(call.dest.text));
  if (!callee.type)
    return fmt::format("{} has no return type, so it gives no value to assign", name);
  if (!are_compatible(call.type.text, callee.type.text))
    return fmt::format("{} returns {}, not {}", name, quote(callee.type.text),
                       quote(call.type.text));
  return fmt::format("{} returned {}, but the call needs {}", name, returned,
                     quote(call.type.text));
}

}  // namespace graph::bril
