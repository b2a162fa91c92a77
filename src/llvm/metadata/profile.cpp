#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <unordered_map>

#include "llvm/metadata/passes.h"
#include "llvm/notation.h"

namespace graph::llvm {
namespace {

/// A weight is unsigned and may have any width, but LLVM prints it with a sign. The result is NaN
/// for a constant that is no plain number.
double weight_of(std::string_view value, std::uint32_t bits) {
  if (value == "true") return 1;
  if (value == "false" || value == "zeroinitializer") return 0;
  const std::string number(value.substr(value.starts_with("u0x") ? 1 : 0));
  char* end = nullptr;
  const double weight = std::strtod(number.c_str(), &end);
  if (number.empty() || *end != '\0') return NAN;
  return weight < 0 ? weight + std::exp2(bits) : weight;
}

/// Nothing if the weights add up to 0, or if one of them makes no sense.
std::vector<double> shares_in(Span node, const MetadataNodes& nodes) {
  const NodeOperands profile = nodes.operands_of(node);
  if (profile.empty() || nodes.string_in(profile[0]) != "branch_weights") return {};
  std::vector<double> weights;
  for (const NodeOperand& operand : profile)
    if (operand.bits > 0) weights.push_back(weight_of(nodes.text(operand.value), operand.bits));
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!std::isnormal(total) || *std::min_element(weights.begin(), weights.end()) < 0) return {};
  for (double& weight : weights) weight /= total;
  return weights;
}

/// A count of -1 says that the profile does not know the function.
std::optional<std::uint64_t> entry_count_in(Span node, const MetadataNodes& nodes) {
  const NodeOperands profile = nodes.operands_of(node);
  if (profile.size() < 2 || nodes.string_in(profile[0]) != "function_entry_count") return {};
  const std::optional<std::uint64_t> count =
      integer_value(nodes.text(profile[1].value), {TypeKind::integer, 64});
  return count == UINT64_MAX ? std::nullopt : count;
}

const Block& block_of(const Function& function, InstructionId id) {
  return *std::partition_point(function.blocks.begin(), function.blocks.end(),
                               [&](const Block& block) { return block.instructions.last <= id; });
}

}  // namespace

void add_profile(ParsedModule& parsed, const MetadataNodes& nodes) {
  // Any number of branches may name one long node, so each is read only once.
  std::unordered_map<Offset, std::vector<double>> shares_by_node;
  for (const FunctionId id : parsed.module.functions.ids()) {
    Function& function = parsed.module.functions[id];
    function.entry_count = entry_count_in(nodes.resolve(parsed.facts[id].profile), nodes);
    for (const Attachment& profile : parsed.facts[id].profiles) {
      const Block& block = block_of(function, profile.instruction);
      if (profile.instruction != block.instructions.back() || block.successors.size() < 2) continue;
      const Span node = nodes.resolve(profile.node);
      const auto [entry, is_new] = shares_by_node.try_emplace(node.begin);
      if (is_new) entry->second = shares_in(node, nodes);
      if (entry->second.size() != block.successors.size()) continue;
      auto share = entry->second.begin();
      for (const SuccessorId edge : block.successors)
        function.successors[edge].share = static_cast<float>(*share++);
    }
  }
}

}  // namespace graph::llvm
