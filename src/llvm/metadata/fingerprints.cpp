#include "llvm/metadata/passes.h"

namespace graph::llvm {
namespace {

/// The numbers of the nodes that a node refers to change for no reason, so they are left out.
std::size_t fingerprint_of(Span node, const MetadataNodes& nodes) {
  std::string plain;
  for (const NodeOperand& operand : nodes.operands_of(node))
    plain += fmt::format(
        "{} {},", operand.head,
        operand.kind == NodeOperand::Kind::node_number ? "!" : nodes.text(operand.value));
  return std::hash<std::string>{}(plain);
}

}  // namespace

void add_node_fingerprints(Module& module, const MetadataNodes& nodes) {
  for (const Function& function : module.functions) {
    for (const Instruction& instruction : function.instructions) {
      if (!instruction.is_call) continue;
      for (const Operand& operand : function.operands_of(instruction)) {
        const Span written = operand.mention.span;
        if (operand.kind != OperandKind::metadata ||
            module.fingerprints.contains(nodes.text(written)))
          continue;
        if (const Span node = nodes.resolve(written); node.begin != written.begin)
          module.fingerprints[nodes.text(written)] = fingerprint_of(node, nodes);
      }
    }
  }
}

}  // namespace graph::llvm
