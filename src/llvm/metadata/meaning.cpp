// Tells the metadata that bears on what a program does from that which only describes it.
#include <algorithm>
#include <unordered_map>

#include "llvm/metadata/passes.h"

namespace graph::llvm {
namespace {

bool describes_build(std::string_view named_node) {
  return named_node.starts_with("!llvm.dbg.") || contains("!llvm.ident !llvm.gcov", named_node);
}

bool is_debug_flag(std::string_view key) {
  return key == "Debug Info Version" || key == "Dwarf Version" || key == "DWARF64" ||
         key.starts_with("CodeView") || key == "debug-info-assignment-tracking";
}

/// A module's flags come in any order, so each is an entity of its own.
void add_module_flags(const Entity& list, const MetadataNodes& nodes, Module& module,
                      IdVector<EntityId, Entity>& kept) {
  for (const NodeOperand& listed : nodes.operands_of(list.body)) {
    const Span node = nodes.body_of(listed.value);
    const NodeOperands flag = nodes.operands_of(node);
    const std::string_view key = flag.size() > 1 ? nodes.string_in(flag[1]) : "";
    if (node.empty() || is_debug_flag(key)) continue;
    const Name name(module.strings.keep(fmt::format("module flag \"{}\"", key)));
    kept.add({.mention = {name, Span::at(node.begin)}, .span = node, .is_metadata = true});
  }
}

bool refers_to_itself(const NodeOperands& operands, Span node, const MetadataNodes& nodes) {
  return !operands.empty() && operands[0].kind == NodeOperand::Kind::node_number &&
         nodes.resolve(operands[0].value).end == node.end;
}

/// An alias scope refers to itself, and its string only describes it, with the names of a function
/// and a local.
void tag_description(Span node, const MetadataNodes& nodes, std::vector<Tag>& tags) {
  const NodeOperands operands = nodes.operands_of(node);
  if (operands.size() > 1 && operands.back().kind == NodeOperand::Kind::string &&
      refers_to_itself(operands, node, nodes))
    tags.push_back({operands.back().value, TagKind::comment});
}

/// With -g, clang gives each loop a node, even if that holds only the loop's place in the source.
bool has_only_places(Span loop, const MetadataNodes& nodes) {
  const NodeOperands operands = nodes.operands_of(loop);
  return refers_to_itself(operands, loop, nodes) &&
         std::all_of(operands.begin() + 1, operands.end(), [&](const NodeOperand& operand) {
           return nodes.text(nodes.resolve(operand.value)).ends_with(')');
         });
}

void untag_plain_loops(ParsedModule& parsed, const MetadataNodes& nodes) {
  std::vector<Tag>& tags = parsed.module.entities->tags;
  std::unordered_map<Offset, bool> is_plain;  // Any number of branches may name one long node.
  for (const Span reference : parsed.loop_attachments) {
    const Span node = nodes.resolve(reference);
    const auto [entry, is_new] = is_plain.try_emplace(node.begin);
    if (is_new) entry->second = has_only_places(node, nodes);
    const auto tag = std::partition_point(
        tags.begin(), tags.end(), [&](const Tag& each) { return each.span.end < reference.end; });
    if (entry->second && tag != tags.end()) tag->kind = TagKind::debug_info;
  }
}

}  // namespace

void sort_out_metadata(ParsedModule& parsed, const MetadataNodes& nodes) {
  untag_plain_loops(parsed, nodes);
  Module& module = parsed.module;
  IdVector<EntityId, Entity> kept;
  for (const Entity& entity : module.entities->all) {
    const std::string_view name = entity.mention.name.text();
    if (entity.kind != EntityKind::metadata || is_number(name.substr(1))) {
      if (entity.kind == EntityKind::metadata && entity.identity == Identity::object)
        tag_description(entity.body, nodes, module.entities->tags);
      kept.add(entity);
    } else if (name == "!llvm.module.flags") {
      add_module_flags(entity, nodes, module, kept);
    } else if (!describes_build(name)) {
      kept.add({.mention = entity.mention, .span = entity.span, .is_metadata = true});
    }
  }
  module.entities->all = std::move(kept);
}

}  // namespace graph::llvm
