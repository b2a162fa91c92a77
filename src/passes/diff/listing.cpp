#include "passes/diff/listing.h"

#include <algorithm>

#include "passes/build_cfg.h"
#include "passes/depth_first.h"
#include "passes/diff/line_cache.h"
#include "passes/diff/module_listing.h"

namespace graph {
namespace {

std::vector<BlockId> depth_first_order(const Function& function, const Targets& targets) {
  const Cfg cfg = build_cfg(function, targets);
  DepthFirst<BlockId> search(cfg.successors);
  for (const BlockId block : cfg.blocks()) search.search_from(block);
  return std::move(search.preorder);
}

/// Removes the terms that start within a span from a list in source order, by marking them.
void take_terms(std::vector<Term>& from, Span span, std::vector<Term>& to) {
  auto term = std::partition_point(from.begin(), from.end(), [&](const Term& each) {
    return each.token.span.begin < span.begin;
  });
  for (; term != from.end() && term->token.span.begin < span.end; ++term) {
    to.push_back(*term);
    term->counts = false;
  }
}

class Lister {
 public:
  Lister(Listing& listing, const TermReader& reader, LineCache& cache)
      : listing_(listing),
        reader_(reader),
        cache_(cache),
        function_(listing.function),
        labels_(name_blocks(function_)),
        ranks_(function_.blocks.size()),
        numbers_(function_.definitions.size()) {}

  void run() {
    listing_.search_order = depth_first_order(function_, listing_.targets);
    for (std::size_t i = 0; i < ranks_.size(); ++i) ranks_[listing_.search_order[i]] = i;
    for (const Mention& parameter : function_.definitions[function_.parameters])
      numbers_.add(parameter.name, listing_.values.add({parameter.name, 1}));
    const Listing::Line header = line_of(reader_.of_header(function_, pool_));
    listing_.header = header.shape;
    listing_.header_references = header.references;
    if (function_.declarations.was_requested())
      for (const Declaration& each : *function_.declarations) add_declaration(each);
    listing_.lines.reserve(function_.instructions.size());
    for (const Block& block : function_.blocks)
      for (const InstructionId id : block.instructions) add_instruction(id, block);
    for (const Successor& successor : function_.successors)
      listing_.edges.add(hash_with(successor.case_value.empty()
                                       ? 0
                                       : hash_text(listing_.module.one_line(successor.case_value)),
                                   static_cast<Hash>(successor.kind)));
  }

 private:
  using Kind = CodeToken::Kind;

  struct Entry {
    Hash rank;  // puts the entries in an order that the text has no say in
    std::vector<Term> terms = {};
  };

  ValueId value_called(Name name) {
    const ValueId id = numbers_.add(name, listing_.values.next_id());
    if (id == listing_.values.next_id()) listing_.values.add({name});
    return id;
  }

  void add_declaration(const Declaration& declaration) {
    std::vector<Reference> unused;
    const auto terms = reader_.of_definition(declaration.span, declaration.mention.span, pool_);
    listing_.declarations.push_back(graph::shape_of(terms, reader_, unused));
  }

  void end_mentions(Listing::Line& line) const {
    line.values.last = listing_.value_mentions.next_id();
    line.labels.last = listing_.label_mentions.next_id();
  }

  Listing::Line start_line(Hash shape, std::span<const Reference> references) {
    Listing::Line line{.shape = shape,
                       .values = {listing_.value_mentions.next_id()},
                       .labels = {listing_.label_mentions.next_id()},
                       .references = {listing_.references.next_id()}};
    for (const Reference& reference : references) listing_.references.add(reference);
    line.references.last = listing_.references.next_id();
    return line;
  }

  Listing::Line line_of(const LineCache::Known& known) {
    Listing::Line line = start_line(known.shape, known.references);
    for (const Name value : cache_.values()) listing_.value_mentions.add(value_called(value));
    for (const Name label : cache_.labels()) listing_.label_mentions.add(labels_.find(label));
    end_mentions(line);
    return line;
  }

  Listing::Line line_of(const std::vector<Term>& terms) {
    references_.clear();
    const Hash shape = graph::shape_of(terms, reader_, references_);
    Listing::Line line = start_line(shape, references_);
    for (const Term& term : terms) {
      if (!term.counts) continue;
      if (term.token.kind == Kind::value)
        listing_.value_mentions.add(value_called(term.token.name));
      if (term.token.kind == Kind::label)
        listing_.label_mentions.add(labels_.find(term.token.name));
    }
    end_mentions(line);
    return line;
  }

  void take_incoming(const Instruction& phi, std::vector<Term>& terms,
                     std::vector<Entry>& entries) const {
    const std::span<const Operand> operands = function_.operands_of(phi);
    for (std::size_t i = 1; i < operands.size(); ++i) {
      if (operands[i].role != Role::predecessor) continue;
      const BlockId from = labels_.find(operands[i].mention.name);
      entries.push_back({from == no_id<BlockId> ? ranks_.size() : ranks_[from]});
      take_terms(terms, operands[i - 1].mention.span, entries.back().terms);
      take_terms(terms, operands[i].mention.span, entries.back().terms);
    }
  }

  void take_cases(const Block& block, std::vector<Term>& terms, std::vector<Entry>& entries) const {
    for (const Successor& edge : function_.successors[block.successors]) {
      if (edge.kind != EdgeKind::switch_case) continue;
      entries.push_back({hash_text(slice(listing_.module.text, edge.case_value))});
      take_terms(terms, edge.case_value, entries.back().terms);
      take_terms(terms, edge.target.span, entries.back().terms);
    }
  }

  Listing::Line read_instruction(InstructionId id, const Block& block, const Mention& result) {
    const Instruction& instruction = function_.instructions[id];
    std::vector<Term> terms = reader_.of_instruction(function_, id, pool_);
    std::vector<Entry> entries;
    if (instruction.is_phi) take_incoming(instruction, terms, entries);
    if (instruction.is_terminator) take_cases(block, terms, entries);
    std::stable_sort(entries.begin(), entries.end(),
                     [](const Entry& a, const Entry& b) { return a.rank < b.rank; });
    if (!result.name.empty()) put_result_first(result, terms);

    Listing::Line line = line_of(terms);
    // The order of entries depends on the blocks that they name.
    if (entries.empty()) cache_.learn(terms, line.shape, references_);
    line.entries.first = listing_.entries.next_id();
    for (const Entry& entry : entries) listing_.entries.add(line_of(entry.terms));
    line.entries.last = listing_.entries.next_id();
    end_mentions(line);
    return line;
  }

  void add_instruction(InstructionId id, const Block& block) {
    const Instruction& instruction = function_.instructions[id];
    if (instruction.is_debug_note) {
      listing_.lines.add({});
      return;
    }
    // A global or a physical register is not paired as the function's values are.
    Mention result = function_.first_result(instruction);
    if (instruction.assigns_global || listing_.module.rules.is_physical(result.name)) result = {};
    const LineCache::Known* const known = cache_.move_to(reader_, function_, id);
    Listing::Line line = known != nullptr ? line_of(*known) : read_instruction(id, block, result);
    if (!result.name.empty()) {
      line.result = value_called(result.name);
      ++listing_.values[line.result].definitions;
      listing_.values[line.result].definition = id;
    }
    listing_.lines.add(line);
  }

  /// A result whose number is implied counts as if that were written out, with its `=`.
  static void put_result_first(const Mention& result, std::vector<Term>& terms) {
    if (!result.span.empty()) return;
    const Name equals(std::string_view("="));
    terms.insert(terms.begin(),
                 {Term{{{}, Kind::value, result.name}}, Term{{{}, Kind::literal, equals}}});
  }

  Listing& listing_;
  const TermReader& reader_;
  LineCache& cache_;
  const Function& function_;
  NameTable<BlockId> labels_;
  IdVector<BlockId, std::size_t> ranks_;  // in the search order
  NameTable<ValueId> numbers_;
  std::vector<Reference> references_;
  StringPool pool_;
};

}  // namespace

Listing::Listing(const Module& its_module, const Function& its_function, Targets its_targets,
                 LineCache& cache)
    : module(its_module), function(its_function), targets(std::move(its_targets)) {
  const TermReader reader(module);
  Lister(*this, reader, cache).run();
  IdVector<EntityId, Hash> identities;
  for (const Entity& entity : reader.entities()) identities.add(identity_of(entity.mention.name));
  resolve(identities);
}

Listing::Listing(const ModuleListing& its_module, const Function& its_function, Targets its_targets,
                 LineCache& cache)
    : module(its_module.reader.module()),
      function(its_function),
      surroundings(&its_module),
      targets(std::move(its_targets)) {
  Lister(*this, its_module.reader, cache).run();
}

void Listing::resolve(const IdVector<EntityId, Hash>& identities) {
  header += sum_of(references[header_references], identities);
  for (Line& entry : entries) entry.shape += sum_of(references[entry.references], identities);
  for (Line& line : lines) {
    line.shape += sum_of(references[line.references], identities);
    for (const Line& entry : entries[line.entries]) line.shape += hash_with(0, entry.shape);
  }
}

std::vector<InstructionId> Listing::code_of(BlockId block) const {
  std::vector<InstructionId> code;
  code.reserve(function.blocks[block].instructions.size());
  for_code_of(block, [&](InstructionId id) { code.push_back(id); });
  return code;
}

Hash Listing::shape_of(BlockId block) const {
  Hash shape = 0;
  for_code_of(block, [&](InstructionId id) { shape = hash_with(shape, lines[id].shape); });
  return shape;
}

Hash Listing::fingerprint(std::span<const BlockId> order) const {
  IdVector<BlockId, Hash> places(function.blocks.size());
  for (std::size_t i = 0; i < order.size(); ++i) places[order[i]] = i + 1;
  IdVector<ValueId, Hash> numbers(values.size());
  std::size_t count = 0;
  for (; count < function.parameters.size(); ++count) numbers[id_at<ValueId>(count)] = count + 1;

  const auto value_key = [&](ValueId value) {
    return numbers[value] != 0 ? numbers[value] : numbers[value] = ++count;
  };
  const auto label_key = [&](BlockId block) { return block == no_id<BlockId> ? 0 : places[block]; };

  Hash hash = 0;
  for (const BlockId block : order) {
    hash = hash_with(hash, label_key(block));
    for_code_of(block, [&](InstructionId id) {
      hash = hash_with(hash, key_of(lines[id], value_key, label_key));
    });
    for (const SuccessorId id : function.blocks[block].successors)
      hash = hash_with(hash_with(hash, edges[id]), label_key(targets[id]));
  }
  return hash;
}

}  // namespace graph
