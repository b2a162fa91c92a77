#include "output/model/changed_code.h"

#include <algorithm>
#include <unordered_set>

namespace graph {
namespace {

/// Either draft may have no terms.
ShownChange show_both(const Draft& before, const Draft& after) {
  Opposite olds;
  Opposite news;
  if (!before.terms.empty()) olds.add(before);
  if (!after.terms.empty()) news.add(after);
  return {before.spell(news), after.spell(olds)};
}

/// For a definition, which may hold a table of any size.
ShownChange abridged(ShownChange shown) {
  if (shown.before.empty() || shown.after.empty())
    abridge(shown.before.empty() ? shown.after : shown.before);
  else
    abridge(shown.before, shown.after);
  return shown;
}

/// What a reader goes by to find the other version of a line: its opcode, its result and what it
/// calls. Two lines that read the same have the same.
Hash outline_of(const Draft& line, const Instruction& instruction, const Function& function) {
  Hash outline = hash_text(line.module.opcodes[instruction.opcode]);
  const Span result = function.first_result(instruction).span;
  const std::span<const Operand> operands = function.operands_of(instruction);
  const auto callee = std::find_if(operands.begin(), operands.end(),
                                   [](const Operand& each) { return each.role == Role::callee; });
  for (const Term& term : line.terms)
    if ((!result.empty() && term.token.span.begin == result.begin) ||
        (callee != operands.end() && term.token.span.begin == callee->mention.span.begin))
      outline = hash_with(outline, hash_text(line.text_of(term)));
  return outline;
}

std::string with_mark(std::string name, bool is_stale) {
  return is_stale ? name.append(old_name_suffix) : name;
}

}  // namespace

ChangedCode::ChangedCode(const Difference& difference) : difference_(difference) {
  const Listing& before = difference.before;
  const Listing& after = difference.after;
  if (before.surroundings == nullptr) own_readers_[0].emplace(before.module);
  if (after.surroundings == nullptr) own_readers_[1].emplace(after.module);

  // In LLVM IR a value and a block share one run of numbers.
  std::unordered_set<Name> new_values;
  std::unordered_set<Name> new_labels;
  for (const Listing::Value& value : after.values) new_values.insert(value.name);
  for (const Block& block : after.function.blocks) new_labels.insert(block.label.name);
  const auto is_taken = [&](Name name, const std::unordered_set<Name>& among) {
    return among.contains(name) ||
           (name.is_number() && (new_values.contains(name) || new_labels.contains(name)));
  };
  for (const ValueId id : before.values.ids()) {
    const Name name = before.values[id].name;
    const ValueId partner = difference.new_value_of[id];
    values_.emplace(name, partner == no_id<ValueId> ? Alias{name, is_taken(name, new_values)}
                                                    : Alias{after.values[partner].name});
  }
  for (const Difference::Block& block : difference.blocks) {
    if (block.old_id == no_id<BlockId>) continue;
    const Name name = before.function.blocks[block.old_id].label.name;
    labels_.emplace(name, block.new_id == no_id<BlockId>
                              ? Alias{name, is_taken(name, new_labels)}
                              : Alias{after.function.blocks[block.new_id].label.name});
  }
}

const TermReader& ChangedCode::reader_of(Change side) const {
  const Listing& listing = difference_.side_of(side);
  return listing.surroundings != nullptr ? listing.surroundings->reader
                                         : *own_readers_[side == Change::removed ? 0 : 1];
}

std::string ChangedCode::rename(const CodeToken& token) const {
  const bool is_label = token.kind == CodeToken::Kind::label;
  if (!is_label && token.kind != CodeToken::Kind::value) return "";
  const auto& aliases = is_label ? labels_ : values_;
  const auto found = aliases.find(token.name);
  if (found == aliases.end()) return "";
  const Alias& alias = found->second;
  const Module& module = difference_.before.module;
  std::string text(slice(module.text, token.span));
  // GIMPLE names a block by its bare number in a phi.
  if (alias.name != token.name)
    text = text == token.name.str()
               ? alias.name.str()
               : module.notation.spell(alias.name, is_label ? Scope::label : Scope::local);
  return with_mark(std::move(text), alias.is_stale);
}

std::string ChangedCode::name_of_old(BlockId id) const {
  const Name name = difference_.before.function.blocks[id].label.name;
  const auto found = labels_.find(name);
  if (found == labels_.end()) return name.str();
  return with_mark(found->second.name.str(), found->second.is_stale);
}

Draft ChangedCode::draft(Change side, std::vector<Term> terms) const {
  const Listing& listing = difference_.side_of(side);
  Draft draft{listing.module, listing.surroundings, std::move(terms)};
  if (side == Change::removed)
    draft.rename = [this](const CodeToken& token) { return rename(token); };
  return draft;
}

ShownChange ChangedCode::header() {
  const auto header_of = [&](Change side) {
    return draft(side, reader_of(side).of_header(difference_.side_of(side).function, pool_));
  };
  return show_both(header_of(Change::removed), header_of(Change::added));
}

ShownChange ChangedCode::declaration(Difference::Declaration indices) {
  const auto declaration_at = [&](Change side, std::size_t index) {
    if (index == Difference::Declaration::none) return draft(side, {});
    const Span span = (*difference_.side_of(side).function.declarations)[index].span;
    return draft(side, reader_of(side).of_definition(span, {}, pool_));
  };
  return abridged(show_both(declaration_at(Change::removed, indices.old_index),
                            declaration_at(Change::added, indices.new_index)));
}

void ChangedCode::show_run(std::span<const Difference::Line> run, std::vector<ShownCode>& out) {
  std::unordered_map<Hash, Opposite> removed;
  std::unordered_map<Hash, Opposite> added;
  std::vector<std::pair<Draft, const Opposite*>> drafts;
  for (const Difference::Line& line : run) {
    const Function& function = difference_.side_of(line.change).function;
    Draft own = draft(line.change, reader_of(line.change).of_instruction(function, line.id, pool_));
    const Hash outline = outline_of(own, function.instructions[line.id], function);
    const bool is_removed = line.change == Change::removed;
    (is_removed ? removed : added)[outline].add(own);
    drafts.emplace_back(std::move(own), &(is_removed ? added : removed)[outline]);
  }
  for (const auto& [own, opposite] : drafts) out.push_back(own.spell(*opposite));
}

std::vector<ShownCode> ChangedCode::lines_of(const Difference::Block& block) {
  const auto is_same = [](const Difference::Line& line) { return line.change == Change::none; };
  std::vector<ShownCode> lines;
  for (auto first = block.lines.begin(); first != block.lines.end();) {
    const auto last = std::find_if(first, block.lines.end(), is_same);
    if (first != last) show_run({first, last}, lines);
    first = std::find_if_not(last, block.lines.end(), is_same);
    lines.resize(static_cast<std::size_t>(first - block.lines.begin()));
  }
  return lines;
}

ShownChange show_change(const ModuleDifference& difference,
                        const ModuleDifference::EntityChange& change, StringPool& pool) {
  const auto draft = [&](const ModuleListing& side, EntityId id) {
    const Span span = id == no_id<EntityId> ? Span{} : side.entity(id).span;
    const Span name = id == no_id<EntityId> ? Span{} : side.entity(id).mention.span;
    return Draft{side.reader.module(), &side, side.reader.of_definition(span, name, pool)};
  };
  ShownChange shown =
      show_both(draft(difference.before, change.old_id), draft(difference.after, change.new_id));
  const bool is_header =
      difference.side_of(change.change).entity(change.id()).kind == EntityKind::declaration;
  return is_header ? shown : abridged(std::move(shown));
}

}  // namespace graph
