#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

using Rule = void (*)(const Context&, const Site&);

Rule rule_of(Opcode opcode) {
  using enum Opcode;
  // clang-format off
  switch (opcode) {
    case add: case sub: case mul: case sdiv: case udiv: case srem: case urem:
    case shl: case lshr: case ashr: case and_: case or_: case xor_:
      return check_integer_arithmetic;
    case fadd: case fsub: case fmul: case fdiv: case frem: case fneg:
      return check_float_arithmetic;
    case trunc: case zext: case sext: case fptrunc: case fpext: case fptoui: case fptosi:
    case uitofp: case sitofp: case ptrtoint: case ptrtoaddr: case inttoptr: case bitcast:
    case addrspacecast:
      return check_cast;
    case icmp: case fcmp:                     return check_comparison;
    case ret:                                 return check_return;
    case br:                                  return check_branch;
    case switch_:                             return check_switch;
    case indirectbr:                          return check_indirect_branch;
    case select:                              return check_select;
    case phi:                                 return check_phi;
    case alloca_:                             return check_alloca;
    case load:                                return check_load;
    case store:                               return check_store;
    case fence:                               return check_fence;
    case cmpxchg:                             return check_compare_exchange;
    case atomicrmw:                           return check_read_modify_write;
    case getelementptr:                       return check_element_pointer;
    case extractvalue: case insertvalue:      return check_member_access;
    case extractelement: case insertelement:  return check_element_access;
    case shufflevector:                       return check_shuffle;
    case call: case invoke: case callbr:      return check_call;
    case landingpad:                          return check_clauses;
    default:                                  return nullptr;
  }
  // clang-format on
}

/// The indices of extractvalue and the arguments that are metadata have no type to know.
bool has_known_types(const Site& site, const TypeFacts& types) {
  const auto is_known = [&](const TypedValue& value) {
    return types.is_known(value.type) || (value.type == unknown_type && value.type_span.empty());
  };
  return (site.own_type.span.empty() || types.is_known(site.own_type.id)) &&
         std::all_of(site.operands.begin(), site.operands.end(), is_known);
}

/// The grammar lets a constant expression have any operands, so that all share one rule.
std::size_t operands_of_expression(Opcode opcode) {
  using enum Opcode;
  if (opcode == select || opcode == insertelement || opcode == shufflevector) return 3;
  return opcode == fneg || opcode == freeze || info(opcode).yields == Yields::own_type ? 1 : 2;
}

bool has_right_operands(const Context& context, const Site& site) {
  const bool has_indices =
      site.opcode == Opcode::extractvalue || site.opcode == Opcode::insertvalue;
  const std::size_t wanted =
      operands_of_expression(site.opcode) + (site.opcode == Opcode::insertvalue ? 1 : 0);
  const auto is_typed = [](const TypedValue& value) { return !value.type_span.empty(); };
  const auto typed = static_cast<std::size_t>(
      std::find_if_not(site.operands.begin(), site.operands.end(), is_typed) -
      site.operands.begin());
  const bool is_right = site.opcode == Opcode::getelementptr ? typed == site.operands.size()
                        : has_indices ? typed == wanted - 1 && site.operands.size() >= wanted
                                      : typed == wanted && site.operands.size() == wanted;
  if (!is_right)
    context.report.error("operand-count", site.opcode_span(),
                         "these are not the operands that {} takes", quote(site.name()));
  return is_right;
}

}  // namespace

void apply_rule(const Context& context, const Site& site) {
  const Rule rule = rule_of(site.opcode);
  if (rule == nullptr || (site.function == nullptr && !has_right_operands(context, site))) return;
  if (has_known_types(site, context.types)) rule(context, site);
}

}  // namespace graph::llvm
