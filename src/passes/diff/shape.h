#pragma once

#include <span>
#include <vector>

#include "passes/diff/hash.h"
#include "passes/diff/terms.h"

namespace graph {

/// A mention of an entity.
struct Reference {
  EntityId entity;
  Hash weight;       // stands for its place in the code
  Hash context = 0;  // of its line, less all attributes, attachments and references
};

/// A hash of some terms, in which all values are alike, and all labels. It also appends the
/// references that the terms make.
///
/// Which entities of two modules are the same is known only after all their code has been read. So
/// the hash leaves the references out, and `sum_of` them is added to it later. Attributes and
/// attachments are summed in the same way, so their order does not count, and a group of attributes
/// equals the same attributes written out.
[[nodiscard]] Hash shape_of(std::span<const Term>, const TermReader&, std::vector<Reference>&);

[[nodiscard]] inline Hash sum_of(std::span<const Reference> references,
                                 const IdVector<EntityId, Hash>& identities) {
  Hash sum = 0;
  for (const Reference& reference : references)
    sum += reference.weight * identities[reference.entity];
  return sum;
}

/// What a reference to a symbol or a type stands for, if nothing tells more than its name.
[[nodiscard]] inline Hash identity_of(Name name) { return hash_with(1, name.hash()); }

}  // namespace graph
