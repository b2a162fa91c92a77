#include "passes/resolve_labels.h"

#include <algorithm>
#include <cstdlib>

#include "ast/name_table.h"
#include "ast/nearest_name.h"
#include "support/text.h"

namespace graph {
namespace {

void report_repeat(const Mention& first, const Mention& again, Diagnostics& diagnostics) {
  const std::string name = quote(first.name.str());
  if (!again.span.empty())
    diagnostics.error("repeated-label", again.span, "label {} is defined twice", name)
        .add_note(first.span, "first defined here");
  else
    diagnostics
        .error("repeated-label", first.span, "label {} is also the number of an unnamed block",
               name)
        .add_note(
            again.span,
            "that block starts here, as one does at a function's start and after each terminator");
}

NameTable<BlockId> collect_labels(const Function& function, Diagnostics& diagnostics) {
  NameTable<BlockId> labels(function.blocks.size());
  // Written labels go first, since in a clash they are what the jumps mean.
  for (const bool implied : {false, true}) {
    for (const BlockId block : function.blocks.ids()) {
      const Mention& label = function.blocks[block].label;
      if (label.span.empty() != implied) continue;
      if (const BlockId first = labels.add(label.name, block); first != block)
        report_repeat(function.blocks[first].label, label, diagnostics);
    }
  }
  return labels;
}

/// The labels that a jump may have meant. Those that nothing jumps to come first, to win ties.
std::vector<Name> candidates(const Function& function, const Targets& targets) {
  IdVector<BlockId, bool> is_target(function.blocks.size());
  for (const BlockId target : targets)
    if (target != no_id<BlockId>) is_target[target] = true;
  std::vector<Name> labels;
  const auto offer = [&](const Mention& label) {
    const bool is_made_up = label.span.empty() && label.name.is_text();  // no jump can name it
    if (!is_made_up) labels.push_back(label.name);
  };
  for (const bool targeted : {false, true})
    for (const BlockId block : function.blocks.ids())
      if (block != BlockId{0} && is_target[block] == targeted) offer(function.blocks[block].label);
  offer(function.blocks.front().label);
  return labels;
}

/// A wrong number is a miscount, not a misspelling, so nearness is by value.
Name nearest_number(Name missing, const std::vector<Name>& labels) {
  Name best;
  long long least = 3;
  for (const Name label : labels) {
    const long long distance = std::llabs(0LL + label.number() - missing.number());
    if (!label.is_number() || distance >= least) continue;
    best = label;
    least = distance;
  }
  return best;
}

bool is_value(const Function& function, Name name) {
  return std::any_of(function.definitions.begin(), function.definitions.end(),
                     [&](const Mention& definition) { return definition.name == name; });
}

std::string advice(const Module& module, const Function& function, Name missing,
                   const std::vector<Name>& labels) {
  const Name meant = missing.is_number() ? nearest_number(missing, labels)
                                         : nearest_name(missing, labels, std::identity());
  return (is_value(function, missing) ? "; that is a value, not a block" : "") +
         (meant.empty() ? "" : did_you_mean(module.notation.spell(meant, Scope::label)));
}

void report_undefined(const Module& module, const Function& function, const Targets& targets,
                      Diagnostics& diagnostics) {
  const std::vector<Name> labels = candidates(function, targets);
  const std::size_t advised = most_suggestions(labels.size() + function.instructions.size());
  std::size_t reported = 0;
  for (const SuccessorId id : function.successors.ids()) {
    if (targets[id] != no_id<BlockId>) continue;
    const Mention& target = function.successors[id].target;
    diagnostics.error("undefined-label", target.span, "undefined label {}{}",
                      quote(module.notation.spell(target.name, Scope::label)),
                      reported++ < advised ? advice(module, function, target.name, labels) : "");
  }
}

}  // namespace

Targets resolve_labels(const Module& module, const Function& function, Diagnostics& diagnostics) {
  const NameTable<BlockId> labels = collect_labels(function, diagnostics);
  Targets targets;
  targets.reserve(function.successors.size());
  for (const Successor& successor : function.successors)
    targets.add(labels.find(successor.target.name));
  for (const BlockId block : function.blocks.ids())
    for (const SuccessorId id : function.blocks[block].successors)
      if (function.successors[id].is_next) targets[id] = id_at<BlockId>(index_of(block) + 1);
  if (std::find(targets.begin(), targets.end(), no_id<BlockId>) != targets.end())
    report_undefined(module, function, targets, diagnostics);
  return targets;
}

}  // namespace graph
