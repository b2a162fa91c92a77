#include "llvm/entities.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "ast/name_table.h"
#include "llvm/addressed_blocks.h"
#include "llvm/metadata/passes.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {
namespace {

EntityKind kind_of(const Global& global, bool is_declaration) {
  if (global.body != no_id<FunctionId>) return EntityKind::function;
  return is_declaration ? EntityKind::declaration : EntityKind::global;
}

void add_globals(Module& module) {
  for (const Global& global : module.globals) {
    const Name name = global.mention.name;
    const bool has_body = global.body != no_id<FunctionId>;
    const Span span = has_body ? module.functions[global.body].header : global.span;
    // LLVM knows its intrinsics, and replaces whatever a file declares about them.
    const bool is_intrinsic =
        global.kind == GlobalKind::function && name.text().starts_with("llvm.");
    if (!has_body && (span.empty() || is_intrinsic)) continue;
    const bool is_external = global.linkage == Linkage::external;
    const bool is_anonymous = global.linkage == Linkage::private_ || name.is_number();
    module.entities->all.add(
        {.kind = kind_of(global, is_external && global.kind == GlobalKind::function),
         .identity = is_anonymous ? Identity::object : Identity::name,
         .mention = global.mention,
         .span = span,
         .function = global.body});
  }
}

/// LLVM keeps the names of types apart with suffixes such as `.12`, which shift from build to
/// build.
Name stem_of_type(Name name) {
  std::string_view stem = name.text();
  for (std::size_t dot = 0;
       (dot = stem.rfind('.')) != std::string_view::npos && is_number(stem.substr(dot + 1));)
    stem = stem.substr(0, dot);
  return stem.empty() ? Name() : Name(stem);
}

/// The parser only skims a group. An attribute is a word or a string, with what follows it in
/// parentheses or after `=`.
void tag_attributes(std::string_view text, Span group, std::vector<Tag>& tags) {
  const std::size_t first = tags.size();
  std::size_t depth = 0;
  TokenKind previous = Tok::END;
  for (const Token& token : tokenize(text, group)) {
    const bool goes_on = depth > 0 || previous == Tok::EQUALS || token.kind == Tok::EQUALS ||
                         token.kind == Tok::OPEN_PAREN || token.kind == Tok::INTEGER;
    if (goes_on && tags.size() > first)
      tags.back().span.end = token.span.end;
    else
      tags.push_back({token.span, TagKind::attribute});
    if (token.kind == Tok::OPEN_PAREN) ++depth;
    if (token.kind == Tok::CLOSE_PAREN && depth > 0) --depth;
    previous = token.kind;
  }
}

/// The lines of assembly make one text, in which their order counts.
void join_assembly(Module& module) {
  IdVector<EntityId, Entity> joined;
  for (const Entity& entity : module.entities->all) {
    const bool goes_on = entity.mention.name == Name(module_assembly) && !joined.empty() &&
                         entity.kind == EntityKind::setting &&
                         joined.back().mention.name == entity.mention.name &&
                         skip_trivia(module.text, joined.back().span.end) == entity.span.begin;
    if (goes_on)
      joined.back().span.end = entity.span.end;
    else
      joined.add(entity);
  }
  module.entities->all = std::move(joined);
}

/// For LLVM, the last definition of an attribute group or of a target replaces the earlier ones.
void drop_replaced_definitions(IdVector<EntityId, Entity>& entities) {
  const auto is_replaceable = [](const Entity& entity) {
    return entity.kind == EntityKind::attribute_group ||
           (entity.kind == EntityKind::setting &&
            entity.mention.name.text().starts_with("target "));
  };
  std::unordered_map<Name, EntityId> last;
  for (const EntityId id : entities.ids())
    if (is_replaceable(entities[id])) last[entities[id].mention.name] = id;
  IdVector<EntityId, Entity> kept;
  for (const EntityId id : entities.ids())
    if (!is_replaceable(entities[id]) || last[entities[id].mention.name] == id)
      kept.add(entities[id]);
  entities = std::move(kept);
}

/// LLVM refuses a second definition of this kind. No reference leads to one, so it becomes a
/// setting, which counts although nothing uses it.
void set_apart_repeats(Module& module, EntityKind kind) {
  IdVector<EntityId, Entity>& entities = module.entities->all;
  NameTable<EntityId> first(static_cast<std::size_t>(std::count_if(
      entities.begin(), entities.end(), [&](const Entity& each) { return each.kind == kind; })));
  for (const EntityId id : entities.ids()) {
    Entity& entity = entities[id];
    if (entity.kind != kind || first.add(entity.mention.name, id) == id) continue;
    const Name name(module.strings.keep("second definition of " +
                                        std::string(slice(module.text, entity.mention.span))));
    entity = {.mention = {name, Span::at(entity.span.begin)}, .span = entity.span};
  }
}

void add_addressed_blocks(ParsedModule& parsed) {
  if (parsed.block_addresses.empty()) return;
  Module& module = parsed.module;
  const NameTable<GlobalId> globals = name_globals(module);
  const AddressedBlocks labels(parsed, globals);
  std::map<FunctionId, std::unordered_map<Name, EntityId>> blocks;
  for (const BlockAddress& address : parsed.block_addresses) {
    const GlobalId owner = globals.find(address.function);
    if (owner == no_id<GlobalId> || module.globals[owner].body == no_id<FunctionId>) continue;
    const FunctionId function = module.globals[owner].body;
    if (labels.find(function, address.label.name) == no_id<BlockId>) continue;
    const auto [entry, is_new] =
        blocks[function].try_emplace(address.label.name, module.entities->all.next_id());
    if (is_new)
      module.entities->all.add({.kind = EntityKind::block,
                                .identity = Identity::object,
                                .mention = address.label,
                                .span = {},
                                .function = function});
    module.entities->tags.push_back({address.label.span, TagKind::reference, entry->second});
  }
}

/// Recovery reads some text twice, and so may have tagged it twice.
void sort_tags(std::vector<Tag>& tags) {
  // Nearly all are in order already.
  const auto is_earlier = [](const Tag& a, const Tag& b) { return a.span.begin < b.span.begin; };
  const auto rest = std::is_sorted_until(tags.begin(), tags.end(), is_earlier);
  std::stable_sort(rest, tags.end(), is_earlier);
  std::inplace_merge(tags.begin(), rest, tags.end(), is_earlier);
  tags.erase(std::unique(tags.begin(), tags.end(),
                         [](const Tag& a, const Tag& b) { return b.span.begin < a.span.end; }),
             tags.end());
}

}  // namespace

void complete_entities(ParsedModule& parsed, const MetadataNodes& nodes) {
  Module& module = parsed.module;
  Entities& entities = *module.entities;
  join_assembly(module);
  drop_replaced_definitions(entities.all);
  for (const EntityKind kind : {EntityKind::type, EntityKind::comdat, EntityKind::metadata})
    set_apart_repeats(module, kind);
  sort_tags(entities.tags);
  sort_out_metadata(parsed, nodes);
  for (Entity& entity : entities.all) {
    if (entity.kind == EntityKind::type) entity.stem = stem_of_type(entity.mention.name);
    if (entity.kind == EntityKind::attribute_group)
      tag_attributes(module.text, entity.body, entities.tags);
  }
  add_globals(module);
  add_addressed_blocks(parsed);
  sort_tags(entities.tags);
}

}  // namespace graph::llvm
