#include "gimple/shadowing.h"

#include <algorithm>
#include <unordered_map>

#include "gimple/mentions.h"
#include "gimple/statements.h"

namespace graph::gimple {
namespace {

/// What a function's statements do with the name of one of its locals.
struct Usage {
  bool is_read_first = false;
  bool is_in_memory = false;  // its address is taken, or its lifetime is marked
  bool is_bare = false;
  bool is_versioned = false;
};

template <class Visit>
void for_each_mention(const Body& body, Visit visit) {
  for (const BasicBlock& block : body.blocks)
    for (const Statement& statement : block.statements) {
      // A statement reads its right side before it writes its left.
      const std::vector<Mentioned> mentions = find_mentions(body, statement);
      std::for_each(mentions.rbegin(), mentions.rend(), [&](const Mentioned& mention) {
        if (is_of_name(mention.use)) visit(mention);
      });
    }
}

std::unordered_map<const Variable*, Usage> find_usages(const Body& body) {
  std::unordered_map<const Variable*, Usage> usages;
  for_each_mention(body, [&](const Mentioned& mention) {
    const Variable* const variable = find_variable(body, mention.name);
    if (variable == nullptr || variable->is_temporary) return;
    const auto [entry, is_new] = usages.try_emplace(variable);
    Usage& usage = entry->second;
    if (is_new) usage.is_read_first = reads(mention.use);
    if (mention.use == Use::address || mention.use == Use::clobber) usage.is_in_memory = true;
    (mention.name == variable->name ? usage.is_bare : usage.is_versioned) = true;
  });
  return usages;
}

}  // namespace

Shadowing::Shadowing(const Dump& dump) {
  for (const Body& body : dump.bodies)
    for_each_mention(body, [&](const Mentioned& mention) {
      if (!mention.is_ssa_name && !mention.may_be_function &&
          find_variable(body, mention.name) == nullptr)
        globals_.insert(mention.name);
    });
}

NameSet Shadowing::suspects_in(const Body& body) const {
  NameSet suspects;
  if (body.has_uids) return suspects;
  for (const auto& [variable, usage] : find_usages(body)) {
    const bool is_parameter = variable < body.variables.data() + body.parameter_count;
    const bool starts_undefined = !is_parameter && !variable->is_static;
    const bool is_in_both_forms =
        usage.is_versioned && !usage.is_in_memory && !variable->has_namesake;
    if (usage.is_bare && (globals_.contains(variable->name) || is_in_both_forms ||
                          (usage.is_read_first && starts_undefined)))
      suspects.insert(variable->name);
  }
  return suspects;
}

}  // namespace graph::gimple
