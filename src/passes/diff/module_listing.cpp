#include "passes/diff/module_listing.h"

#include <algorithm>
#include <list>
#include <mutex>
#include <unordered_map>

#include "passes/adjacency.h"
#include "passes/diff/line_cache.h"
#include "support/parallel.h"

namespace graph {
namespace {

template <class Test>
std::vector<EntityId> entities_where(const TermReader& reader, Test test) {
  std::vector<EntityId> found;
  for (const EntityId id : reader.entities().ids())
    if (test(reader.entities()[id])) found.push_back(id);
  return found;
}

}  // namespace

ModuleListing::ModuleListing(const Module& module, const Choice& choice, Ignored ignored,
                             unsigned threads)
    : reader(module, ignored),
      entries(reader.entities().size()),
      functions(module.functions.size()),
      identities(entries.size()) {
  IdVector<FunctionId, bool> is_chosen(module.functions.size());
  for (const FunctionId id : choice.functions) is_chosen[id] = true;
  const std::vector<EntityId> chosen = entities_where(reader, [&](const Entity& entity) {
    return entity.kind == EntityKind::function && is_chosen[entity.function];
  });
  list_functions(chosen, choice, threads);
  tie_comdats();

  std::vector<EntityId> roots = entities_where(reader, [&](const Entity& entity) {
    if (entity.kind == EntityKind::setting) return !(entity.is_metadata && ignored.metadata);
    return choice.is_whole_module && is_symbol(entity);
  });
  roots.insert(roots.end(), chosen.begin(), chosen.end());
  list_from(std::move(roots), true, threads);
  if (choice.is_whole_module)
    list_from(entities_where(reader, [](auto& entity) { return entity.kind == EntityKind::type; }),
              false, threads);
  order_interned();
}

/// Most nodes of metadata serve only debug information, so only what is reached is listed.
void ModuleListing::list_from(std::vector<EntityId> roots, bool are_needed, unsigned threads) {
  for (std::vector<EntityId> next = std::move(roots); !next.empty();) {
    std::vector<EntityId> level;
    for (const EntityId id : std::exchange(next, {}))
      if (!std::exchange(entries[id].is_listed, true)) level.push_back(id);
    constexpr std::size_t worth_threads = 200;
    parallel_for(level.size(), level.size() < worth_threads ? 1 : threads, [&](std::size_t index) {
      if (entity(level[index]).kind != EntityKind::function) list_definition(level[index]);
    });
    for (const EntityId id : level) {
      entries[id].is_needed = are_needed;
      for (const Reference& reference : entries[id].references)
        if (entries[reference.entity].uses++ == 0) next.push_back(reference.entity);
    }
  }
}

void ModuleListing::list_definition(EntityId id) {
  const Entity& defined = entity(id);
  StringPool pool;
  std::vector<Term> terms = reader.of_definition(defined.body.empty() ? defined.span : defined.body,
                                                 defined.mention.span, pool);
  // A list that loses its debug information loses the commas before that too.
  if (defined.kind == EntityKind::metadata)
    for (Term& term : terms)
      if (slice(reader.module().text, term.token.span) == ",") term.counts = false;
  const auto is_string = [](const Term& term) { return term.is_in(TagKind::string); };
  if (const auto found = std::find_if(terms.begin(), terms.end(), is_string); found != terms.end())
    entries[id].string = found->tag->span;
  entries[id].shape = shape_of(terms, reader, entries[id].references);
  for (Reference& reference : entries[id].references) reference.context = 0;
}

/// A cache serves one thread at a time, so each function borrows one that is idle.
void ModuleListing::list_functions(std::span<const EntityId> ids, const Choice& choice,
                                   unsigned threads) {
  std::mutex mutex;
  std::list<LineCache> idle;
  parallel_for(ids.size(), threads, [&](std::size_t index) {
    std::list<LineCache> borrowed;
    std::unique_lock lock(mutex);
    if (idle.empty()) idle.emplace_back();
    borrowed.splice(borrowed.end(), idle, idle.begin());
    lock.unlock();
    list_function(ids[index], choice.targets_of(entity(ids[index]).function), borrowed.front());
    lock.lock();
    idle.splice(idle.begin(), borrowed);
  });
}

void ModuleListing::list_function(EntityId id, Targets targets, LineCache& cache) {
  const FunctionId function = entity(id).function;
  const Listing& listing = functions[function].emplace(*this, reader.module().functions[function],
                                                       std::move(targets), cache);
  Entry& entry = entries[id];
  const auto add = [&](Hash shape, IdRange<ReferenceId> references) {
    entry.shape += hash_with(0, shape);
    for (const Reference& reference : listing.references[references])
      entry.references.push_back(
          {reference.entity, reference.weight, hash_with(reference.context, reference.weight)});
  };
  add(listing.header, listing.header_references);
  for (const BlockId block : listing.search_order) {
    listing.for_code_of(block, [&](InstructionId instruction) {
      const Listing::Line& line = listing.lines[instruction];
      add(line.shape, line.references);
      for (const Listing::Line& part : listing.entries[line.entries])
        add(part.shape, part.references);
    });
  }
}

/// A symbol need not name the comdat that is called like itself.
void ModuleListing::tie_comdats() {
  std::unordered_map<std::string_view, EntityId> comdats;
  for (const EntityId id : entries.ids())
    if (entity(id).kind == EntityKind::comdat)
      comdats.emplace(entity(id).mention.name.text().substr(1), id);
  for (const EntityId id : entries.ids())
    if (const auto found = comdats.find(entity(id).mention.name.text());
        found != comdats.end() && is_symbol(entity(id)))
      entries[id].references.push_back({found->second, 0});
}

/// This is Kahn's topological sort. It never reaches a cycle, whose members then count as objects.
void ModuleListing::order_interned() {
  const auto is_content = [&](EntityId id) { return entity(id).identity == Identity::content; };
  std::vector<Arc<EntityId>> arcs;
  IdVector<EntityId, std::uint32_t> waits_for(entries.size());
  for (const EntityId id : entries.ids()) {
    if (!entries[id].is_listed || !is_content(id)) continue;
    for (const Reference& reference : entries[id].references) {
      if (!is_content(reference.entity)) continue;
      arcs.push_back({reference.entity, id});
      ++waits_for[id];
    }
    if (waits_for[id] == 0) interned.push_back(id);
  }
  const Adjacency<EntityId> users(entries.size(), arcs);
  for (std::size_t next = 0; next < interned.size(); ++next) {
    entries[interned[next]].is_interned = true;
    for (const EntityId user : users[interned[next]])
      if (--waits_for[user] == 0) interned.push_back(user);
  }
}

std::string ModuleListing::spelling_of(EntityId id) const {
  const Entity& named = entity(id);
  const auto spell = reader.module().notation.spell;
  if (is_symbol(named)) return spell(named.mention.name, Scope::global);
  if (named.kind == EntityKind::type) return spell(named.mention.name, Scope::local);
  if (named.kind == EntityKind::block) return spell(named.mention.name, Scope::label);
  return named.mention.name.str();
}

}  // namespace graph
