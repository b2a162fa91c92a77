#include "output/model/draft.h"

#include <algorithm>
#include <unordered_set>

#include "support/text.h"

namespace graph {
namespace {

/// Calls `use(terms)` for each run of terms that lie in one tag, and for each other term alone.
template <class Use>
void for_each_phrase(std::span<const Term> terms, Use use) {
  for (std::size_t first = 0, last = 1; first < terms.size(); first = last++) {
    while (terms[first].tag != nullptr && last < terms.size() &&
           terms[last].tag == terms[first].tag)
      ++last;
    use(terms.subspan(first, last - first));
  }
}

Hash key_of_phrase(std::span<const Term> phrase, const ModuleListing& listing) {
  std::vector<Reference> references;
  const Hash shape = shape_of(phrase, listing.reader, references);
  return shape + sum_of(references, listing.identities);
}

std::vector<Term> body_of(EntityId id, const ModuleListing& listing, StringPool& pool) {
  return listing.reader.of_definition(listing.entity(id).body, {}, pool);
}

class LineSpeller {
 public:
  LineSpeller(const Draft& draft, const Opposite& opposite)
      : draft_(draft),
        opposite_(opposite),
        listing_(draft.surroundings),
        text_(draft.module.text) {}

  ShownCode run() {
    const std::vector<Term>& terms = draft_.terms;
    const std::vector<Hash> keys = draft_.keys();
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const Term& term = terms[i];
      const bool is_telling = keys[i] != 0 && opposite_.lacks(keys[i]);
      const bool is_attachment = term.is_in(TagKind::attachment);
      const bool is_ignored_group = listing_ != nullptr && listing_->reader.ignored().attributes &&
                                    listing_->reader.is_attribute_group(term);
      if (term.is_in(TagKind::debug_info) || (is_attachment && !is_telling) || is_ignored_group)
        continue;
      const char gap = is_attachment && is_comma(term) ? '\0' : gap_before(terms, i);
      is_telling ? add_telling(term, gap, 0) : add(term, gap);
    }
    for (const std::string& comment : comments_) code_.push_back({{}, " ; " + comment, ' '});
    return std::move(code_);
  }

 private:
  [[nodiscard]] bool is_comma(const Term& term) const {
    return slice(text_, term.token.span) == ",";
  }

  [[nodiscard]] char gap_before(std::span<const Term> terms, std::size_t i) const {
    return i == 0 ? '\0' : gap_between(text_, terms[i - 1].token.span, terms[i].token.span);
  }

  void add(const Term& term, char gap) { code_.push_back({term.token, draft_.text_of(term), gap}); }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  void add_telling(const Term& term, char gap, std::size_t depth) {
    if (listing_->reader.is_attribute_group(term)) return expand_group(term.entity, gap);
    if (term.entity != no_id<EntityId> && can_expand(term.entity, depth))
      return expand_node(term.entity, gap, depth);
    add(term, gap);
    if (depth > 0) code_.back().token.name = {};  // It may point into the pool.
    if (depth == 0 && term.token.kind == CodeToken::Kind::global) explain(term);
  }

  /// Shows the attributes that the other version lacks, and an ellipsis for the rest.
  void expand_group(EntityId id, char gap) {
    code_.push_back({{}, "#{", gap});
    bool has_more = false;
    const std::vector<Term> terms = body_of(id, *listing_, pool_);
    for_each_phrase(terms, [&](std::span<const Term> attribute) {
      if (opposite_.lacks(key_of_phrase(attribute, *listing_))) {
        for (std::size_t i = 0; i < attribute.size(); ++i)
          code_.push_back(
              {{}, draft_.text_of(attribute[i]), i == 0 ? ' ' : gap_before(attribute, i)});
      } else {
        has_more = true;
      }
    });
    code_.push_back({{}, has_more ? "... }" : "}", ' '});
  }

  /// A node that is not written out is still told from the others by its name.
  bool can_expand(EntityId id, std::size_t depth) {
    constexpr std::size_t deepest = 8;
    constexpr Offset longest_node = 400;
    const Entity& entity = listing_->entity(id);
    const ModuleListing::Entry& entry = listing_->entries[id];
    const bool is_wanted =
        depth == 0 || (entry.is_interned && depth < (entry.is_one_sided ? deepest : 2));
    return entity.kind == EntityKind::metadata && is_wanted && entity.body.size() <= longest_node &&
           expanded_.insert(id).second;
  }

  /// This leaves out the operands that do not count, such as a loop's place in the source.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  void expand_node(EntityId id, char gap, std::size_t depth) {
    const std::vector<Term> terms = body_of(id, *listing_, pool_);
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const bool starts_list = i > 0 && code_.back().text == "{";
      if (!terms[i].counts) continue;
      if (is_comma(terms[i]) && (starts_list || i + 1 == terms.size() || !terms[i + 1].counts))
        continue;
      add_telling(terms[i], i == 0 ? gap : starts_list ? '\0' : gap_before(terms, i), depth + 1);
    }
  }

  /// Says what a global is, where its spelling does not: the string in a private constant, or the
  /// symbol that a call in GIMPLE means.
  void explain(const Term& term) {
    if (term.entity == no_id<EntityId>) return;
    const Entity& entity = listing_->entity(term.entity);
    const std::string symbol = printable(listing_->spelling_of(term.entity));
    if (entity.span.empty() && symbol != slice(text_, term.token.span)) comments_.push_back(symbol);
    const Span string = listing_->entries[term.entity].string;
    if (entity.identity == Identity::object && !string.empty())
      comments_.push_back(draft_.text_of(term) + " holds " + abridged(slice(text_, string)));
  }

  const Draft& draft_;
  const Opposite& opposite_;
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
  StringPool pool;
  for (const Term& term : line.terms)
    if (line.surroundings != nullptr && line.surroundings->reader.is_attribute_group(term))
      for_each_phrase(body_of(term.entity, *line.surroundings, pool),
                      [&](std::span<const Term> attribute) {
                        keys.push_back(key_of_phrase(attribute, *line.surroundings));
                      });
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
  for_each_phrase(terms, [&](std::span<const Term> phrase) {
    Hash* key = &keys[static_cast<std::size_t>(phrase.data() - terms.data())];
    if (phrase[0].is_in(TagKind::attachment) && phrase[0].counts) {
      std::fill_n(key, phrase.size(), key_of_phrase(phrase, *surroundings));
      return;
    }
    for (const Term& term : phrase) {
      if (term.counts && term.entity != no_id<EntityId>)
        *key = hash_with(surroundings->identities[term.entity],
                         surroundings->reader.is_attribute_group(term) ? 0 : ++references);
      ++key;
    }
  });
  return keys;
}

std::string Draft::text_of(const Term& term) const {
  std::string alias;
  if (term.entity != no_id<EntityId> && surroundings != nullptr)
    alias = surroundings->entries[term.entity].alias;
  else if (rename)
    alias = rename(term.token);
  return printable(alias.empty() ? slice(module.text, term.token.span) : alias);
}

ShownCode Draft::spell(const Opposite& opposite) const {
  return LineSpeller(*this, opposite).run();
}

}  // namespace graph
