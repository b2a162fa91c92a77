// Tells the metadata that bears on what a program does from that which only describes it.
#include <algorithm>
#include <unordered_map>

#include "llvm/metadata/passes.h"

namespace graph::llvm {
namespace {

/// For the node of each loop, by where it ends: whether it holds only debug information.
using Loops = std::unordered_map<Offset, bool>;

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

/// A node refers to itself in order to be unique. That makes sense for an alias scope, whose string
/// only describes it, with the names of a function and a local. A loop's node is no more than a
/// list of hints, and LLVM shares or copies it freely.
void sort_out_distinct(Entity& node, const MetadataNodes& nodes, const Loops& loops,
                       std::vector<Tag>& tags) {
  const NodeOperands operands = nodes.operands_of(node.body);
  if (!refers_to_itself(operands, node.body, nodes)) return;
  if (loops.contains(node.body.end)) {
    node.identity = Identity::content;
    tags.push_back({operands[0].value, TagKind::comment});
  } else if (operands.back().kind == NodeOperand::Kind::string) {
    tags.push_back({operands.back().value, TagKind::comment});
  }
}

/// With -g, clang gives each loop a node, even if that holds only the loop's place in the source.
bool has_only_places(Span loop, const MetadataNodes& nodes) {
  const NodeOperands operands = nodes.operands_of(loop);
  return refers_to_itself(operands, loop, nodes) &&
         std::all_of(operands.begin() + 1, operands.end(), [&](const NodeOperand& operand) {
           return nodes.text(nodes.resolve(operand.value)).ends_with(')');
         });
}

/// This also tags the attachment of a loop that has only places as debug information.
Loops find_loops(ParsedModule& parsed, const MetadataNodes& nodes) {
  std::vector<Tag>& tags = parsed.module.entities->tags;
  Loops loops;
  for (const Span reference : parsed.loop_attachments) {
    const Span node = nodes.resolve(reference);
    const auto [entry, is_new] = loops.try_emplace(node.end);
    if (is_new) entry->second = has_only_places(node, nodes);
    const auto tag = std::partition_point(
        tags.begin(), tags.end(), [&](const Tag& each) { return each.span.end < reference.end; });
    if (entry->second && tag != tags.end()) tag->kind = TagKind::debug_info;
  }
  return loops;
}

}  // namespace

void sort_out_metadata(ParsedModule& parsed, const MetadataNodes& nodes) {
  const Loops loops = find_loops(parsed, nodes);
  Module& module = parsed.module;
  IdVector<EntityId, Entity> kept;
  for (Entity& entity : module.entities->all) {
    const std::string_view name = entity.mention.name.text();
    if (entity.kind != EntityKind::metadata || is_number(name.substr(1))) {
      if (entity.kind == EntityKind::metadata && entity.identity == Identity::object)
        sort_out_distinct(entity, nodes, loops, module.entities->tags);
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
