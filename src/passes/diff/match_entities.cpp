#include "passes/diff/match_entities.h"

#include <map>

#include "passes/diff/align.h"
#include "passes/diff/compare.h"
#include "support/demangle.h"

namespace graph {
namespace {

/// Only entities of one family can be partners. A declaration may have become a definition.
Hash family_of(const Entity& entity) {
  return static_cast<Hash>(is_symbol(entity) ? EntityKind::global : entity.kind);
}

Hash name_key(const Entity& entity) {
  return hash_with(family_of(entity), entity.mention.name.hash());
}

/// One side of the match, with the hashes that help to tell its entities apart.
struct Candidates {
  Candidates(const ModuleListing& its_listing, const IdVector<EntityId, EntityId>& its_partners)
      : listing(its_listing), partners(its_partners) {}

  [[nodiscard]] bool is_free(EntityId id) const { return partners[id] == no_id<EntityId>; }

  /// The part of a name that stays from build to build, or 0. A Rust symbol holds a hash of its
  /// build, which its demangled name lacks.
  [[nodiscard]] Hash find_stem(EntityId id) const {
    const Entity& entity = listing.entity(id);
    if (entity.identity != Identity::name) return entity.stem.empty() ? 0 : entity.stem.hash();
    const std::string_view name = entity.mention.name.text();
    const std::string_view symbol = name.substr(entity.kind == EntityKind::comdat ? 1 : 0);
    return is_free(id) && is_rust_symbol(symbol) ? hash_text(demangle(symbol)) : hash_text(name);
  }

  void describe() {
    IdVector<EntityId, Hash> outlines;
    for (const EntityId id : listing.entries.ids()) {
      stems.add(find_stem(id));
      outlines.add(hash_with(stems[id], stems[id] == 0 ? listing.entries[id].shape : 0));
    }
    first_users = IdVector<EntityId, Hash>(stems.size());
    for (const EntityId id : listing.entries.ids()) {
      const ModuleListing::Entry& entry = listing.entries[id];
      contents.add(entry.shape + sum_of(entry.references, outlines));
      for (const Reference& reference : entry.references)
        if (Hash& user = first_users[reference.entity]; user == 0) user = stems[id];
    }
  }

  const ModuleListing& listing;
  const IdVector<EntityId, EntityId>& partners;
  IdVector<EntityId, Hash> stems = {};
  IdVector<EntityId, Hash> contents = {};     // with a rough idea of what each refers to
  IdVector<EntityId, Hash> first_users = {};  // their stems
};

/// What two entities must have in common to be paired in some round. Those with key 0 sit it out.
using Key = Hash (*)(const Candidates&, EntityId);

/// For what can stand without a user. The other kinds are known only by their uses.
Hash key_if_free_standing(const Candidates& side, EntityId id, Hash key) {
  const Entity& entity = side.listing.entity(id);
  return entity.kind <= EntityKind::comdat ? hash_with(family_of(entity), key) : 0;
}

Hash by_stem(const Candidates& side, EntityId id) {
  return side.stems[id] == 0 ? 0 : key_if_free_standing(side, id, side.stems[id]);
}

Hash by_stem_and_content(const Candidates& side, EntityId id) {
  if (!side.listing.entries[id].is_listed) return 0;
  return key_if_free_standing(side, id, hash_with(side.stems[id], side.contents[id]));
}

Hash by_name_and_content(const Candidates& side, EntityId id) {
  return key_if_free_standing(side, id,
                              hash_with(name_key(side.listing.entity(id)), side.contents[id]));
}

/// A name such as `@.str.3` passes from one string to the next, so it alone proves nothing.
Hash by_name_and_user(const Candidates& side, EntityId id) {
  const Entity& entity = side.listing.entity(id);
  if (entity.kind == EntityKind::field) return name_key(entity);
  const bool names_shift = entity.kind == EntityKind::global;
  return key_if_free_standing(side, id,
                              hash_with(name_key(entity), names_shift ? side.first_users[id] : 0));
}

Hash by_content_of_type(const Candidates& side, EntityId id) {
  const bool is_type = side.listing.entity(id).kind == EntityKind::type;
  return is_type && side.listing.entries[id].is_listed ? side.contents[id] : 0;
}

/// Pairs entities by the strongest evidence first. After each round, the new pairs propagate to the
/// entities that they refer to.
class EntityMatcher {
 public:
  EntityMatcher(const ModuleListing& before, const ModuleListing& after)
      : pairs_(before.entries.size(), after.entries.size()),
        old_(before, pairs_.new_of),
        new_(after, pairs_.old_of) {}

  Pairing<EntityId> run() {
    join_by_name();
    old_.describe();
    new_.describe();
    for (const Key key : {by_stem, by_stem_and_content})
      for (const auto& [old_id, new_id] : find_pairs(key, unique_in_both)) join(old_id, new_id);
    propagate();
    join_each(by_stem_and_content, unique_in_both);
    for (const Key key : {by_name_and_content, by_stem_and_content, by_name_and_user, by_stem})
      join_each(key, equal_in_order);
    join_each(by_content_of_type, unique_in_both);
    join_addressed_blocks();
    return std::move(pairs_);
  }

 private:
  using Match = Positions (*)(std::span<const Hash>, std::span<const Hash>);
  using Pairs = std::vector<std::pair<EntityId, EntityId>>;
  using References = std::span<const Reference>;

  void join(EntityId old_id, EntityId new_id) {
    if (pairs_.join(old_id, new_id)) worklist_.push_back(old_id);
  }

  /// Each pair may settle later ones, so it propagates at once.
  void join_each(Key key, Match match) {
    for (const auto& [old_id, new_id] : find_pairs(key, match)) {
      join(old_id, new_id);
      propagate();
    }
  }

  [[nodiscard]] Pairs find_pairs(Key key_of, Match match) const {
    const auto gather = [&](const Candidates& side, std::vector<EntityId>& ids) {
      std::vector<Hash> keys;
      for (const EntityId id : side.listing.entries.ids()) {
        const Hash key = side.is_free(id) ? key_of(side, id) : 0;
        if (key == 0) continue;
        ids.push_back(id);
        keys.push_back(key);
      }
      return keys;
    };
    std::vector<EntityId> olds;
    std::vector<EntityId> news;
    Pairs pairs;
    for (const auto& [i, j] : match(gather(old_, olds), gather(new_, news)))
      pairs.emplace_back(olds[i], news[j]);
    return pairs;
  }

  /// A name settles it if it means something on either side, and so does a private function's.
  void join_by_name() {
    const auto is_known_by_name = [](const Entity& entity) {
      return entity.identity == Identity::name ||
             (entity.kind == EntityKind::function && entity.mention.name.is_text());
    };
    const Key by_name = [](const Candidates& side, EntityId id) {
      return key_if_free_standing(side, id, name_key(side.listing.entity(id)));
    };
    for (const auto& [old_id, new_id] : find_pairs(by_name, equal_in_order))
      if (is_known_by_name(old_.listing.entity(old_id)) ||
          is_known_by_name(new_.listing.entity(new_id)))
        join(old_id, new_id);
  }

  void propagate() {
    while (!worklist_.empty()) {
      Votes<EntityId> votes;
      for (const EntityId user : std::exchange(worklist_, {})) vote_for_references(user, votes);
      for (const auto& [old_id, new_id] : votes.ranking()) join(old_id, new_id);
    }
  }

  [[nodiscard]] std::vector<Hash> keys_of(const Candidates& side, References references,
                                          bool needs_content) const {
    std::vector<Hash> keys;
    keys.reserve(references.size());
    for (const auto& [id, weight, context] : references) {
      const Entity& entity = side.listing.entity(id);
      const bool may_be_renamed = needs_content && entity.kind == EntityKind::type;
      const Hash own =
          side.is_free(id)
              ? hash_with(hash_with(family_of(entity), may_be_renamed ? 0 : side.stems[id]),
                          needs_content ? side.contents[id] : 0)
              : index_of(&side == &old_ ? side.partners[id] : id);
      keys.push_back(hash_with(context, own));
    }
    return keys;
  }

  /// Aligns what two partners refer to, first by content and then, in the gaps, by place alone.
  void vote_for_references(EntityId user, Votes<EntityId>& votes) const {
    const References olds = old_.listing.entries[user].references;
    const References news = new_.listing.entries[pairs_.new_of[user]].references;
    if (std::none_of(olds.begin(), olds.end(), [&](auto& to) { return old_.is_free(to.entity); }))
      return;
    Positions alike = align(keys_of(old_, olds, true), keys_of(new_, news, true));
    alike.emplace_back(olds.size(), news.size());
    std::size_t i = 0;
    std::size_t j = 0;
    for (const auto& [next_i, next_j] : alike) {
      const References old_gap = olds.subspan(i, next_i - i);
      const References new_gap = news.subspan(j, next_j - j);
      if (!old_gap.empty() && !new_gap.empty())
        for (const auto& [k, l] :
             align(keys_of(old_, old_gap, false), keys_of(new_, new_gap, false)))
          vote(user, old_gap[k].entity, new_gap[l].entity, 2, votes);
      if (next_i < olds.size()) vote(user, olds[next_i].entity, news[next_j].entity, 4, votes);
      i = next_i + 1;
      j = next_j + 1;
    }
  }

  void vote(EntityId user, EntityId old_id, EntityId new_id, std::size_t weight,
            Votes<EntityId>& votes) const {
    const Entity& was = old_.listing.entity(old_id);
    const Entity& is = new_.listing.entity(new_id);
    if (!pairs_.are_free(old_id, new_id) || was.kind == EntityKind::block) return;
    // If a function has kept its number, then so has all that was declared before it.
    const std::uint32_t serial = old_.listing.entity(user).serial;
    if (was.serial != is.serial && was.serial < serial &&
        serial == new_.listing.entity(pairs_.new_of[user]).serial)
      return;
    votes.add(old_id, new_id, weight + (was.mention.name == is.mention.name ? 1 : 0));
  }

  using BlocksByName = std::unordered_map<Name, EntityId>;

  static std::map<FunctionId, BlocksByName> addressed_blocks(const ModuleListing& listing) {
    std::map<FunctionId, BlocksByName> blocks;
    for (const EntityId id : listing.entries.ids())
      if (const Entity& entity = listing.entity(id); entity.kind == EntityKind::block)
        blocks[entity.function].emplace(entity.mention.name, id);
    return blocks;
  }

  /// A table of labels must follow the blocks themselves, however they are numbered.
  void join_addressed_blocks() {
    auto olds = addressed_blocks(old_.listing);
    auto news = addressed_blocks(new_.listing);
    for (const EntityId id : old_.listing.entries.ids()) {
      const Entity& was = old_.listing.entity(id);
      if (was.kind != EntityKind::function || old_.is_free(id) || !olds.contains(was.function))
        continue;
      const FunctionId is = new_.listing.entity(pairs_.new_of[id]).function;
      if (is != no_id<FunctionId>) join_blocks(was.function, olds[was.function], is, news[is]);
    }
  }

  void join_blocks(FunctionId was, const BlocksByName& olds, FunctionId is,
                   const BlocksByName& news) {
    const auto join_names = [&](Name old_name, Name new_name) {
      if (olds.contains(old_name) && news.contains(new_name))
        pairs_.join(olds.at(old_name), news.at(new_name));
    };
    const std::optional<Listing>& before = old_.listing.functions[was];
    const std::optional<Listing>& after = new_.listing.functions[is];
    if (!before || !after) {
      for (const auto& block : olds) join_names(block.first, block.first);
      return;
    }
    for (const Difference::Block& block : compare(*before, *after).blocks)
      if (block.old_id != no_id<BlockId> && block.new_id != no_id<BlockId>)
        join_names(before->function.blocks[block.old_id].label.name,
                   after->function.blocks[block.new_id].label.name);
  }

  Pairing<EntityId> pairs_;
  Candidates old_;
  Candidates new_;
  std::vector<EntityId> worklist_;  // the old entities whose pairs have not yet propagated
};

}  // namespace

Pairing<EntityId> match_entities(const ModuleListing& before, const ModuleListing& after) {
  return EntityMatcher(before, after).run();
}

}  // namespace graph
