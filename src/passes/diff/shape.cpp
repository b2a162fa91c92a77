#include "passes/diff/shape.h"

namespace graph {
namespace {

/// Multiplying by an odd number loses no bits.
constexpr Hash as_weight(Hash hash) { return hash | 1; }

class ShapeBuilder {
 public:
  ShapeBuilder(const TermReader& reader, std::vector<Reference>& references)
      : reader_(reader), references_(references), first_(references.size()) {}

  void add(const Term& term) {
    if (term.tag != open_tag_) close_tag();
    if (term.is_in(TagKind::attribute) || term.is_in(TagKind::attachment))
      add_to_tag(term);
    else if (reader_.is_attribute_group(term))
      references_.push_back({term.entity, weight_of_place()});
    else
      add_in_order(term);
  }

  Hash finish() {
    close_tag();
    for (Reference& reference : std::span(references_).subspan(first_))
      reference.context = outline_;
    return outline_ + sum_;
  }

 private:
  /// A group's own attributes stand at place 0, which leaves them as they are.
  [[nodiscard]] Hash weight_of_place() const {
    return place_ == 0 ? 1 : as_weight(hash_with(0, place_));
  }

  /// A name that nothing defines must count as it does where something defines it.
  void add_name(const Term& term, Hash weight) {
    if (term.entity == no_id<EntityId>)
      sum_ += weight * identity_of(term.token.name);
    else
      references_.push_back({term.entity, weight});
  }

  static bool is_name(const Term& term) {
    using enum CodeToken::Kind;
    return term.entity != no_id<EntityId> ||
           ((term.token.kind == global || term.token.kind == type) && !term.token.name.empty());
  }

  [[nodiscard]] Hash hash_of(const CodeToken& token) const {
    using enum CodeToken::Kind;
    if (token.kind == value || token.kind == label) return static_cast<Hash>(token.kind);
    const bool has_usual_spelling = token.kind == literal && token.name.is_text();
    return hash_text(has_usual_spelling ? token.name.text()
                                        : slice(reader_.module().text, token.span));
  }

  void add_in_order(const Term& term) {
    ++place_;
    outline_ = hash_with(outline_, is_name(term) ? 0 : hash_of(term.token));
    if (is_name(term)) add_name(term, weight_of_place());
  }

  void add_to_tag(const Term& term) {
    if (std::exchange(open_tag_, term.tag) == nullptr)
      tag_weight_ = term.is_in(TagKind::attachment) ? 1 : weight_of_place();
    tag_hash_ = hash_with(tag_hash_, is_name(term) ? 0 : hash_of(term.token));
    if (is_name(term)) add_name(term, tag_weight_ * as_weight(tag_hash_));
  }

  void close_tag() {
    sum_ += tag_weight_ * std::exchange(tag_hash_, 0);
    open_tag_ = nullptr;
  }

  const TermReader& reader_;
  std::vector<Reference>& references_;
  std::size_t first_;
  Hash outline_ = 0;
  Hash sum_ = 0;
  std::size_t place_ = 0;
  const Tag* open_tag_ = nullptr;
  Hash tag_hash_ = 0;
  Hash tag_weight_ = 0;
};

}  // namespace

Hash shape_of(std::span<const Term> terms, const TermReader& reader,
              std::vector<Reference>& references) {
  ShapeBuilder builder(reader, references);
  for (const Term& term : terms)
    if (term.counts) builder.add(term);
  return builder.finish();
}

}  // namespace graph
