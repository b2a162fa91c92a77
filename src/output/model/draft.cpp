#include "output/model/draft.h"

#include <algorithm>
#include <unordered_set>

#include "support/text.h"

namespace graph {
namespace {

class LineSpeller {
 public:
  explicit LineSpeller(const Draft& draft)
      : draft_(draft), listing_(draft.surroundings), text_(draft.module.text) {}

  ShownCode run(const Opposite& opposite) {
    const std::vector<Term>& terms = draft_.terms;
    const std::vector<Hash> keys = draft_.keys();
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const Term& term = terms[i];
      const bool is_telling = keys[i] != 0 && opposite.lacks(keys[i]);
      const bool is_attachment = term.is_in(TagKind::attachment);
      if (term.is_in(TagKind::debug_info) || (is_attachment && !is_telling)) continue;
      const bool starts_attachment = is_attachment && slice(text_, term.token.span) == ",";
      add(term, starts_attachment ? '\0' : gap_before(terms, i), is_telling, 0);
    }
    for (const std::string& comment : comments_) code_.push_back({{}, " ; " + comment, ' '});
    return std::move(code_);
  }

 private:
  [[nodiscard]] char gap_before(std::span<const Term> terms, std::size_t i) const {
    return i == 0 ? '\0' : gap_between(text_, terms[i - 1].token.span, terms[i].token.span);
  }

  [[nodiscard]] std::string text_of(const Term& term) const {
    std::string alias;
    if (term.entity != no_id<EntityId> && listing_ != nullptr)
      alias = listing_->entries[term.entity].alias;
    else if (draft_.rename)
      alias = draft_.rename(term.token);
    return printable(alias.empty() ? slice(text_, term.token.span) : alias);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  void add(const Term& term, char gap, bool is_telling, std::size_t depth) {
    if (is_telling && term.entity != no_id<EntityId> && can_expand(term.entity, depth))
      return expand(term.entity, gap, depth);
    code_.push_back({term.token, text_of(term), gap});
    if (is_telling && depth == 0 && term.token.kind == CodeToken::Kind::global) explain(term);
  }

  /// A node that is not written out is still told from the others by its name.
  bool can_expand(EntityId id, std::size_t depth) {
    constexpr std::size_t deepest = 8;
    constexpr Offset longest_node = 400;
    const Entity& entity = listing_->entity(id);
    const ModuleListing::Entry& entry = listing_->entries[id];
    if (entity.kind == EntityKind::attribute_group) return true;
    const bool is_wanted =
        depth == 0 || (entry.is_interned && depth < (entry.is_one_sided ? deepest : 2));
    return entity.kind == EntityKind::metadata && is_wanted && entity.body.size() <= longest_node &&
           expanded_.insert(id).second;
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  void expand(EntityId id, char gap, std::size_t depth) {
    const std::vector<Term> terms =
        listing_->reader.of_definition(listing_->entity(id).body, {}, pool_);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      add(terms[i], i == 0 ? gap : gap_before(terms, i), true, depth + 1);
      code_.back().token.name = {};  // It may point into the pool.
    }
  }

  /// Says what a global is, where its spelling does not: the string in a private constant, or the
  /// symbol that a call in GIMPLE means.
  void explain(const Term& term) {
    if (term.entity == no_id<EntityId>) return;
    const Entity& entity = listing_->entity(term.entity);
    const std::string symbol = printable(listing_->spelling_of(term.entity));
    if (entity.span.empty() && symbol != slice(text_, term.token.span)) comments_.push_back(symbol);
    if (entity.kind != EntityKind::global || entity.identity != Identity::object) return;
    for (const Term& part : listing_->reader.of_definition(entity.span, {}, pool_)) {
      if (part.token.kind != CodeToken::Kind::literal || text_[part.token.span.begin] != '"')
        continue;
      ShownCode string = as_written(text_, {part.token});
      abridge(string);
      comments_.push_back(text_of(term) + " holds " + string[0].text);
      return;
    }
  }

  const Draft& draft_;
  const ModuleListing* listing_;
  std::string_view text_;
  ShownCode code_;
  std::vector<std::string> comments_;
  std::unordered_set<EntityId> expanded_;
  StringPool pool_;
};

}  // namespace

void Opposite::add(const Draft& line) {
  ++lines_;
  std::vector<Hash> keys = line.keys();
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  for (const Hash key : keys) ++lines_with_[key];
}

bool Opposite::lacks(Hash key) const {
  const auto found = lines_with_.find(key);
  return (found == lines_with_.end() ? 0 : found->second) < lines_;
}

std::vector<Hash> Draft::keys() const {
  std::vector<Hash> keys(terms.size());
  if (surroundings == nullptr) return keys;
  std::size_t references = 0;
  for (std::size_t first = 0, last = 1; first < terms.size(); first = last++) {
    const Term& term = terms[first];
    if (!term.counts) continue;
    if (term.is_in(TagKind::attachment)) {
      while (last < terms.size() && terms[last].tag == term.tag) ++last;
      std::vector<Reference> nodes;
      Hash key =
          shape_of(std::span(terms).subspan(first, last - first), surroundings->reader, nodes);
      key += sum_of(nodes, surroundings->identities);
      std::fill_n(&keys[first], last - first, key);
    } else if (term.entity != no_id<EntityId>) {
      keys[first] = hash_with(surroundings->identities[term.entity], ++references);
    }
  }
  return keys;
}

ShownCode Draft::spell(const Opposite& opposite) const { return LineSpeller(*this).run(opposite); }

}  // namespace graph
