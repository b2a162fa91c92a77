#include "llvm/verify/type_facts.h"

#include <algorithm>

#include "llvm/types/complete.h"

namespace graph::llvm {

// LLVM 15 chooses between typed and opaque pointers by the first one in the text.
TypeFacts::TypeFacts(const ParsedModule& parsed)
    : TypeQueries(parsed.module),
      facts_(ids().size()),
      typed_releases_(until(has_typed_pointers(parsed) ? 15 : 14)) {
  erase_pointees();
  find_sizes();
}

void TypeFacts::disregard(std::span<const TypeId> broken) {
  if (broken.empty()) return;
  for (const TypeId id : broken) facts_[id].erased = unknown_type;
  for (const TypeId id : ids())
    for (const TypeId part : parts(id))
      if (!is_known(part)) facts_[id].erased = unknown_type;
}

Releases TypeFacts::difference_of_unequal(TypeId a, TypeId b) const {
  if (!is_known(a) || !is_known(b)) return no_release;
  if (facts_[a].erased != facts_[b].erased) return all_releases;
  // Among typed pointers, only that of a callee has no pointee, and it stands for any.
  const bool is_callee = kind(a) == TypeKind::pointer && (parts(a).empty() || parts(b).empty());
  return is_callee ? no_release : typed_releases_;
}

void TypeFacts::erase_pointees() {
  TypeTable erased;
  std::vector<TypeId> its_parts;
  for (const TypeId id : ids()) {
    its_parts.clear();
    for (const TypeId part : parts(id)) its_parts.push_back(facts_[part].erased);
    if (body(id) == unknown_type ||
        std::count(its_parts.begin(), its_parts.end(), unknown_type) > 0)
      continue;
    if (kind(id) == TypeKind::pointer) its_parts.clear();
    // A name is long, and its id tells it apart as well.
    facts_[id].erased = kind(id) == TypeKind::named ? erased.intern({TypeKind::named, index_of(id)})
                                                    : erased.intern((*this)[id], its_parts);
  }
}

/// The types whose values lie within a value of this one.
std::span<const TypeId> TypeFacts::contents(TypeId id) const {
  if (kind(id) == TypeKind::pointer || kind(id) == TypeKind::function) return {};
  return parts(body(id));
}

void TypeFacts::find_size(TypeId id) {
  const Type& type = (*this)[body(id)];
  Facts& facts = facts_[id];
  facts.is_sized =
      !facts.contains_itself && type.kind != TypeKind::void_ && type.kind != TypeKind::function &&
      !(type.kind == TypeKind::opaque && contains("opaque label metadata token", type.name.text()));
  facts.has_scalable_part = type.kind == TypeKind::scalable_vector;
  if (kind(id) == TypeKind::named) facts.last_defined_part = id;
  for (const TypeId part : contents(id)) {
    if (definition(last_defined_part(part)).begin > definition(facts.last_defined_part).begin)
      facts.last_defined_part = last_defined_part(part);
    facts.is_sized = facts.is_sized && is_sized(part);
    facts.has_scalable_part = facts.has_scalable_part || has_scalable_part(part);
  }
}

// A struct may name one that is defined later, so the order of the ids will not do. Chains of
// structs can be long, so the search has a stack of its own.
void TypeFacts::find_sizes() {
  enum class State : std::uint8_t { unseen, open, done };
  struct Visit {
    TypeId type;
    std::size_t next_part = 0;
  };
  IdVector<TypeId, State> states(ids().size(), State::unseen);
  std::vector<Visit> path;
  const auto enter = [&](TypeId id) {
    if (states[id] == State::open) facts_[id].contains_itself = true;
    if (states[id] != State::unseen) return;
    states[id] = State::open;
    path.push_back({id});
  };
  // Starting at the named types makes each cycle close at one of them.
  for (const bool named : {true, false}) {
    for (const TypeId root : ids()) {
      if ((kind(root) == TypeKind::named) == named) enter(root);
      while (!path.empty()) {
        const auto [type, next_part] = path.back();
        if (next_part < contents(type).size()) {
          ++path.back().next_part;
          enter(contents(type)[next_part]);
          continue;
        }
        find_size(type);
        states[type] = State::done;
        path.pop_back();
      }
    }
  }
}

}  // namespace graph::llvm
