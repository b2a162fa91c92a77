#include "passes/diff/listing.h"

#include <unordered_map>

#include "ast/name_table.h"
#include "passes/code_tokens.h"

namespace graph {
namespace {

Hash hash_text(std::string_view text) { return std::hash<std::string_view>{}(text); }

class Lister {
 public:
  explicit Lister(Listing& listing)
      : listing_(listing),
        module_(listing.module),
        function_(listing.function),
        labels_(name_blocks(function_)) {}

  void run() {
    for (const Mention& parameter : function_.definitions[function_.parameters])
      numbers_.emplace(parameter.name, listing_.values.add({parameter.name, 1}));
    // Parameters may have no names.
    for (const CodeToken& token : header_tokens(module_, function_, pool_))
      if (token.kind != Kind::value) listing_.header = with_token(listing_.header, token);
    for (const InstructionId id : function_.instructions.ids()) add_line(id);
    for (const Successor& successor : function_.successors)
      listing_.edges.add(hash_with(hash_text(module_.one_line(successor.case_value)),
                                   static_cast<Hash>(successor.kind)));
  }

 private:
  using Kind = CodeToken::Kind;

  [[nodiscard]] Hash with_token(Hash hash, const CodeToken& token) const {
    const std::string_view text = slice(module_.text, token.span);
    if (token.kind == Kind::value || token.kind == Kind::label)
      return hash_with(hash, static_cast<Hash>(token.kind));
    if (token.kind != Kind::global && token.kind != Kind::aside)
      return hash_with(hash, hash_text(text));
    if (const auto found = module_.fingerprints.find(text); found != module_.fingerprints.end())
      return hash_with(hash, found->second);
    return token.kind == Kind::aside ? hash : hash_with(hash, ~token.name.hash());
  }

  ValueId value_called(Name name) {
    const auto [entry, is_new] = numbers_.try_emplace(name, listing_.values.next_id());
    if (is_new) listing_.values.add({name});
    return entry->second;
  }

  void add_line(InstructionId id) {
    const Instruction& instruction = function_.instructions[id];
    Listing::Line line{0,
                       no_id<ValueId>,
                       {listing_.value_mentions.next_id()},
                       {listing_.label_mentions.next_id()}};
    std::vector<CodeToken> tokens = tokens_of(module_, function_, instruction, pool_);
    if (const Mention result = function_.first_result(instruction); !result.name.empty()) {
      line.result = value_called(result.name);
      ++listing_.values[line.result].definitions;
      listing_.values[line.result].definition = id;
      if (result.span.empty()) {  // as if its number were written out
        line.shape = hash_with(hash_with(0, static_cast<Hash>(Kind::value)), hash_text("="));
        listing_.value_mentions.add(line.result);
      }
    }
    for (const CodeToken& token : tokens) {
      line.shape = with_token(line.shape, token);
      if (token.kind == Kind::value) listing_.value_mentions.add(value_called(token.name));
      if (token.kind == Kind::label) listing_.label_mentions.add(labels_.find(token.name));
    }
    line.values.last = listing_.value_mentions.next_id();
    line.labels.last = listing_.label_mentions.next_id();
    listing_.lines.add(line);
  }

  Listing& listing_;
  const Module& module_;
  const Function& function_;
  NameTable<BlockId> labels_;
  std::unordered_map<Name, ValueId> numbers_;
  StringPool pool_;
};

}  // namespace

Listing::Listing(const Module& its_module, const Function& its_function, Targets its_targets)
    : module(its_module), function(its_function), targets(std::move(its_targets)) {
  Lister(*this).run();
}

std::vector<InstructionId> Listing::code_of(BlockId block) const {
  std::vector<InstructionId> code;
  for (const InstructionId id : function.blocks[block].instructions)
    if (!function.instructions[id].is_debug_note) code.push_back(id);
  return code;
}

Hash Listing::shape_of(BlockId block) const {
  Hash shape = 0;
  for (const InstructionId id : code_of(block)) shape = hash_with(shape, lines[id].shape);
  return shape;
}

Hash Listing::fingerprint(std::span<const BlockId> order) const {
  IdVector<BlockId, Hash> places(function.blocks.size());
  for (std::size_t i = 0; i < order.size(); ++i) places[order[i]] = i + 1;
  IdVector<ValueId, Hash> numbers(values.size());
  std::size_t count = 0;
  for (; count < function.parameters.size(); ++count) numbers[id_at<ValueId>(count)] = count + 1;

  Hash hash = 0;
  const auto add_block = [&](BlockId block) {
    hash = hash_with(hash, block == no_id<BlockId> ? 0 : places[block]);
  };
  for (const BlockId block : order) {
    hash = hash_with(hash, shape_of(block));
    for (const InstructionId id : code_of(block)) {
      for (const ValueId value : value_mentions[lines[id].values])
        hash = hash_with(hash, numbers[value] != 0 ? numbers[value] : numbers[value] = ++count);
      for (const BlockId label : label_mentions[lines[id].labels]) add_block(label);
    }
    for (const SuccessorId id : function.blocks[block].successors) {
      hash = hash_with(hash, edges[id]);
      add_block(targets[id]);
    }
  }
  return hash;
}

}  // namespace graph
