#include "passes/diff/compare_modules.h"

#include <unordered_map>
#include <unordered_set>

#include "passes/diff/match_entities.h"

namespace graph {
namespace {

Adjacency<EntityId> users_in(const ModuleListing& listing) {
  std::vector<Arc<EntityId>> arcs;
  IdVector<EntityId, EntityId> last_user(listing.entries.size(), no_id<EntityId>);
  for (const EntityId id : listing.entries.ids())
    for (const Reference& reference : listing.entries[id].references)
      if (std::exchange(last_user[reference.entity], id) != id)
        arcs.push_back({reference.entity, id});
  return {listing.entries.size(), arcs};
}

/// Nodes that are nested in other ways must not come to the same sum.
Hash identity_by_content(const ModuleListing& listing, EntityId id) {
  const bool is_group = listing.entity(id).kind == EntityKind::attribute_group;
  return is_group ? listing.content_of(id) : hash_with(2, listing.content_of(id));
}

FunctionId listed_function(const ModuleListing& listing, EntityId id) {
  if (id == no_id<EntityId> || listing.entity(id).kind != EntityKind::function)
    return no_id<FunctionId>;
  const FunctionId function = listing.entity(id).function;
  return listing.functions[function] ? function : no_id<FunctionId>;
}

/// Whether it is news that a module has gained or lost this. Any other kind of entity comes and
/// goes with the code that refers to it.
bool stands_alone(const ModuleListing& listing, EntityId id) {
  const EntityKind kind = listing.entity(id).kind;
  return listing.entries[id].is_needed && kind != EntityKind::function &&
         kind <= EntityKind::setting;
}

class ModuleComparer {
 public:
  ModuleComparer(ModuleListing& before, ModuleListing& after)
      : before_(before),
        after_(after),
        pairs_(match_entities(before, after)),
        is_replaced_(before.entries.size()) {}

  ModuleDifference run() {
    identify_new();
    identify_old();
    name_old();
    for (ModuleListing* side : {&before_, &after_})
      for (std::optional<Listing>& listing : side->functions)
        if (listing) listing->resolve(side->identities);
    ModuleDifference difference{before_, after_, {}, {}, users_in(before_), users_in(after_)};
    for (const EntityId id : after_.entries.ids()) report_new(id, difference);
    for (const EntityId id : before_.entries.ids()) report_old(id, difference);
    return difference;
  }

 private:
  void identify_new() {
    for (const EntityId id : after_.entries.ids())
      after_.identities[id] = identity_of(after_.entity(id).mention.name);
    for (const EntityId id : after_.interned)
      after_.identities[id] = identity_by_content(after_, id);
    for (const EntityId id : after_.entries.ids()) {
      new_names_.insert(after_.entity(id).mention.name);
      if (after_.entries[id].is_interned) new_contents_.emplace(after_.identities[id], id);
      after_.entries[id].is_one_sided = true;
    }
  }

  void identify_old() {
    for (const EntityId id : before_.entries.ids()) {
      const Name name = before_.entity(id).mention.name;
      const Hash own = new_names_.contains(name) ? ~identity_of(name) : identity_of(name);
      const EntityId partner = pairs_.new_of[id];
      before_.identities[id] = partner == no_id<EntityId> || after_.entries[partner].is_interned
                                   ? own
                                   : after_.identities[partner];
    }
    for (const EntityId id : before_.interned) {
      const Hash content = identity_by_content(before_, id);
      const EntityId partner = pairs_.new_of[id];
      // What has several uses is reported once, and what has one is shown where it is used.
      is_replaced_[id] = before_.entries[id].uses > 1 && partner != no_id<EntityId> &&
                         !new_contents_.contains(content);
      before_.identities[id] = is_replaced_[id] ? after_.identities[partner] : content;
    }
  }

  /// The new entity with the same identity, or `no_id`.
  [[nodiscard]] EntityId counterpart_of(EntityId id) const {
    const EntityId partner = pairs_.new_of[id];
    if (partner != no_id<EntityId> && before_.identities[id] == after_.identities[partner])
      return partner;
    const auto found = new_contents_.find(before_.identities[id]);
    return found == new_contents_.end() ? no_id<EntityId> : found->second;
  }

  /// Old code is shown with the new file's names, so that a name means one thing throughout.
  void name_old() {
    for (const EntityId id : before_.entries.ids()) {
      ModuleListing::Entry& entry = before_.entries[id];
      const Name name = before_.entity(id).mention.name;
      const EntityId counterpart = counterpart_of(id);
      entry.is_one_sided = counterpart == no_id<EntityId>;
      if (!entry.is_one_sided) after_.entries[counterpart].is_one_sided = false;
      if (!entry.is_listed) continue;
      if (entry.is_one_sided && new_names_.contains(name))
        entry.alias = before_.spelling_of(id).append(old_name_suffix);
      else if (!entry.is_one_sided && after_.entity(counterpart).mention.name != name)
        entry.alias = after_.spelling_of(counterpart);
    }
  }

  [[nodiscard]] bool have_one_kind(EntityId old_id, EntityId new_id) const {
    return old_id != no_id<EntityId> && new_id != no_id<EntityId> &&
           before_.entity(old_id).kind == after_.entity(new_id).kind;
  }

  [[nodiscard]] bool has_changed(EntityId old_id, EntityId new_id) const {
    if (before_.entries[old_id].is_interned) return is_replaced_[old_id];
    return before_.entries[old_id].is_listed && after_.entries[new_id].is_listed &&
           !after_.entries[new_id].is_interned &&
           after_.entity(new_id).kind != EntityKind::function &&
           before_.content_of(old_id) != after_.content_of(new_id);
  }

  void report_new(EntityId id, ModuleDifference& difference) const {
    const EntityId partner = pairs_.old_of[id];
    if (const FunctionId function = listed_function(after_, id); function != no_id<FunctionId>)
      difference.functions.push_back({listed_function(before_, partner), function});
    if (have_one_kind(partner, id) && has_changed(partner, id))
      difference.entities.push_back({Change::changed, partner, id});
    if (!have_one_kind(partner, id) && stands_alone(after_, id))
      difference.entities.push_back({Change::added, no_id<EntityId>, id});
  }

  void report_old(EntityId id, ModuleDifference& difference) const {
    const EntityId partner = pairs_.new_of[id];
    if (const FunctionId function = listed_function(before_, id);
        function != no_id<FunctionId> && listed_function(after_, partner) == no_id<FunctionId>)
      difference.functions.push_back({function, no_id<FunctionId>});
    if (!have_one_kind(id, partner) && stands_alone(before_, id))
      difference.entities.push_back({Change::removed, id, no_id<EntityId>});
  }

  ModuleListing& before_;
  ModuleListing& after_;
  Pairing<EntityId> pairs_;
  IdVector<EntityId, bool> is_replaced_;  // for an old interned entity: its partner took its place
  std::unordered_set<Name> new_names_;
  std::unordered_map<Hash, EntityId> new_contents_;
};

}  // namespace

ModuleDifference::Users ModuleDifference::users_of(const EntityChange& change) const {
  // Each entity of a long chain may have changed, so the searches must not each follow all of it.
  constexpr std::size_t most_steps = 1000;
  // A new interned entity may also have users that had it before.
  const bool asks_old =
      change.change == Change::removed ||
      (change.change == Change::changed && before.entries[change.old_id].is_interned);
  const ModuleListing& side = asks_old ? before : after;
  std::vector<EntityId> between = {asks_old ? change.old_id : change.new_id};
  std::unordered_set<EntityId> seen = {between[0]};
  std::vector<EntityId> found;
  for (std::size_t next = 0; next < std::min(between.size(), most_steps); ++next)
    for (const EntityId user : (asks_old ? old_users : new_users)[between[next]])
      if (seen.insert(user).second)
        (side.entity(user).kind == EntityKind::function ? found : between).push_back(user);
  std::sort(found.begin(), found.end());
  Users users{{}, between.size() <= most_steps};
  for (const EntityId id : found) users.names.push_back(side.entity(id).mention.name);
  return users;
}

ModuleDifference compare(ModuleListing& before, ModuleListing& after) {
  return ModuleComparer(before, after).run();
}

}  // namespace graph
