#include "llvm/verify/phis.h"

#include "llvm/notation.h"

namespace graph::llvm {

void check_phi_places(const Subject& subject) {
  for (const Block& block : subject.function.blocks) {
    const Instruction* first_other = nullptr;
    for (const Instruction& instruction : subject.function.instructions[block.instructions]) {
      if (instruction.is_broken) continue;
      if (!instruction.is_phi) {
        if (first_other == nullptr || (first_other->is_debug_note && !instruction.is_debug_note))
          first_other = &instruction;
      } else if (first_other != nullptr) {
        // From LLVM 21 on, a call such as `@llvm.dbg.value` is read as a debug record.
        const Releases refuse_notes = subject.context.keeps_debug_info ? until(20) : no_release;
        subject.context.report
            .mistake(first_other->is_debug_note ? refuse_notes : all_releases, "misplaced-phi",
                     instruction.span, "a phi must be at the top of its block")
            .add_note(Span::at(first_other->span.begin), "move it above this instruction");
        break;
      }
    }
  }
}

void PhiCheck::enter(BlockId block) {
  block_ = block;
  for (const BlockId from : sources_) tallies_[from] = {};
  sources_.clear();
  for (const BlockId from : cfg_.predecessors[block])
    if (tallies_[from].edges++ == 0) sources_.push_back(from);
}

bool PhiCheck::check(BlockId block, const Instruction& phi, std::span<const Incoming> entries) {
  if (block != block_) enter(block);
  std::size_t sound = 0;
  for (const Incoming& entry : entries)
    if (count_entry(entry)) ++sound;
  // A wrong entry was most likely meant for the edge that has none.
  const std::size_t edges = cfg_.predecessors[block].size();
  if (entries.size() < edges) report_missing(phi);

  for (const Incoming& entry : entries)
    if (entry.predecessor != no_id<BlockId>) tallies_[entry.predecessor].entries = 0;
  return sound == entries.size() && sound == edges;
}

bool PhiCheck::count_entry(const Incoming& entry) {
  const Mention& label = mention_of(entry.label);
  const Name name = label.name;
  const BlockId from = entry.predecessor;
  if (from == no_id<BlockId>) {
    report_undefined(label);
    return false;
  }
  Tally& tally = tallies_[from];
  if (tally.entries++ == 0) tally.first = &entry;
  if (tally.edges == 0) {
    diagnostics_.error("phi-entries", label.span, "{} does not branch to this phi's block, {}",
                       quote_local(name), list_sources());
  } else if (tally.entries > tally.edges) {
    diagnostics_
        .error("phi-entries", label.span, "one entry too many for {}, which has {} to this block",
               quote_local(name), counted(tally.edges, "edge"))
        .add_note(mention_of(tally.first->label).span, "the first entry is here");
  } else if (surely_differ(*tally.first, entry)) {
    diagnostics_
        .error("phi-entries", mention_of(entry.value).span,
               "all entries for {} must have the same value", quote_local(name))
        .add_note(mention_of(tally.first->value).span, "the first entry is here");
  } else {
    return true;
  }
  return false;
}

/// Constants have many spellings, so only names and plain integers are compared.
bool PhiCheck::surely_differ(const Incoming& a, const Incoming& b) const {
  const auto local_name = [&](const Incoming& entry) {
    const Operand& value = subject_.function.operand(entry.value);
    return value.kind == OperandKind::local ? value.mention.name : Name();
  };
  if (local_name(a) != local_name(b)) return true;
  const Type& type = subject_.context.module.types[subject_.function.types->operands[a.value].id];
  const auto first =
      integer_value(slice(subject_.context.module.text, mention_of(a.value).span), type);
  const auto second =
      integer_value(slice(subject_.context.module.text, mention_of(b.value).span), type);
  return first && second && *first != *second;
}

std::string PhiCheck::quote_block(BlockId block) const {
  return quote_local(subject_.function.blocks[block].label.name);
}

std::string PhiCheck::list_sources() const {
  if (sources_.empty()) return "which has no predecessor";
  std::string list = sources_.size() == 1 ? "whose predecessor is " : "whose predecessors are ";
  for (std::size_t i = 0; i < std::min(sources_.size(), most_listed); ++i)
    list += (i == 0 ? "" : ", ") + quote_block(sources_[i]);
  return sources_.size() > most_listed ? list + ", ..." : list;
}

void PhiCheck::report_undefined(const Mention& label) {
  std::string advice = subject_.names.suggestion(label.name, Scope::label);
  if (subject_.names.is_value(label.name))
    advice = "; an entry is [ value, block ], and that is a value";
  if (advice.empty()) advice = " in the phi of a block " + list_sources();
  diagnostics_.error("undefined-label", label.span, "undefined label {}{}", quote_local(label.name),
                     advice);
}

void PhiCheck::report_missing(const Instruction& phi) {
  std::size_t reported = 0;
  for (const BlockId from : sources_) {
    const Tally& tally = tallies_[from];
    if (tally.entries >= tally.edges) continue;
    const Function& function = subject_.function;
    diagnostics_
        .error("phi-entries", Span::at(phi.span.end), "this phi lacks an entry for {}{}",
               quote_block(from),
               tally.edges == 1
                   ? ""
                   : fmt::format(", which needs one for each of its {} edges here", tally.edges))
        .add_note(function.instructions[function.blocks[from].instructions.back()].span,
                  "it branches to the phi's block here");
    if (++reported == most_listed) return;
  }
}

}  // namespace graph::llvm
