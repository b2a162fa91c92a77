#include "llvm/syntax/parsed_module.h"

#include <algorithm>

namespace graph::llvm {
namespace {

template <class T>
void append(std::vector<T>& whole, const std::vector<T>& piece) {
  whole.insert(whole.end(), piece.begin(), piece.end());
}

void append(Initializers& whole, const Initializers& piece) {
  for (const Operand& operand : piece.operands) whole.operands.add(operand);
  for (const StatedType& type : piece.types) whole.types.add(type);
}

void merge_globals(ParsedModule& whole, const ParsedModule& piece) {
  Module& module = whole.module;
  const bool has_initializers = module.initializers.was_requested();
  const std::size_t earlier = has_initializers ? module.initializers->operands.size() : 0;
  for (Global global : piece.module.globals) {
    global.body = shifted(global.body, module.functions.size());
    global.initializer = {shifted(global.initializer.first, earlier),
                          shifted(global.initializer.last, earlier)};
    module.globals.add(global);
  }
  if (has_initializers) append(*module.initializers, *piece.module.initializers);

  for (GlobalFacts facts : piece.global_facts) {
    facts.value = shifted(facts.value, whole.constants.operands.size());
    whole.global_facts.add(facts);
  }
  for (Composite composite : piece.composites) {
    composite.operand = shifted(composite.operand, whole.constants.operands.size());
    whole.composites.push_back(composite);
  }
  append(whole.constants, piece.constants);
}

void merge_entities(ParsedModule& whole, const ParsedModule& piece) {
  for (const Entity& entity : piece.module.entities->all) whole.module.entities->all.add(entity);
  append(whole.module.entities->tags, piece.module.entities->tags);
  append(whole.loop_attachments, piece.loop_attachments);
}

}  // namespace

const Composite* find_composite(std::span<const Composite> composites, OperandId id) {
  const auto found = std::partition_point(composites.begin(), composites.end(),
                                          [&](const Composite& each) { return each.operand < id; });
  return found != composites.end() && found->operand == id ? &*found : nullptr;
}

void renumber_types(ParsedModule& parsed, const IdVector<TypeId, TypeId>& new_ids) {
  const auto renumber = [&](TypeId& id) { id = new_ids[id]; };
  const auto renumber_stated = [&](auto& types) {
    for (StatedType& type : types) renumber(type.id);
  };
  Module& module = parsed.module;
  for (TypeDefinition& definition : module.type_definitions) renumber(definition.body);
  for (Global& global : module.globals) renumber(global.type.id);
  for (FunctionFacts& facts : parsed.facts) {
    for (UnclearCall& call : facts.unclear_calls) renumber(call.type);
    for (Composite& composite : facts.composites) renumber(composite.own_type.id);
  }
  if (!module.parts.has(Part::types)) return;

  for (Function& function : module.functions) {
    renumber(function.types->result.id);
    for (TypeId& id : function.types->definitions) renumber(id);
    renumber_stated(function.types->operands);
    renumber_stated(function.types->instructions);
  }
  if (module.initializers.was_requested()) renumber_stated(module.initializers->types);
  for (GlobalFacts& facts : parsed.global_facts) renumber(facts.address);
  for (Composite& composite : parsed.composites) renumber(composite.own_type.id);
  renumber_stated(parsed.constants.types);
  renumber_stated(parsed.written_types);
}

void merge(ParsedModule& whole, ParsedModule&& piece) {
  // Each piece has interned its types by itself, so that threads share nothing.
  renumber_types(piece, whole.module.types.merge(piece.module.types));
  append(whole.module.type_definitions, piece.module.type_definitions);
  merge_globals(whole, piece);
  for (Function& function : piece.module.functions) whole.module.functions.add(std::move(function));
  for (FunctionFacts& facts : piece.facts) whole.facts.add(std::move(facts));
  if (whole.module.entities.was_requested()) merge_entities(whole, piece);

  whole.module.strings.take(piece.module.strings);
  whole.diagnostics.add_all(piece.diagnostics.all());
  for (std::size_t construct = 0; construct < constructs.size(); ++construct)
    if (whole.first_uses[construct].empty())
      whole.first_uses[construct] = piece.first_uses[construct];
  whole.recalled_statements += piece.recalled_statements;
  whole.is_from_compiler = whole.is_from_compiler || piece.is_from_compiler;
  if (!piece.data_layout.empty()) whole.data_layout = piece.data_layout;
  append(whole.metadata, piece.metadata);
  append(whole.block_addresses, piece.block_addresses);
  append(whole.words, piece.words);
  append(whole.preamble, piece.preamble);
  append(whole.attribute_groups, piece.attribute_groups);
  append(whole.written_types, piece.written_types);
  append(whole.comdats, piece.comdats);
  append(whole.type_uses, piece.type_uses);
  append(whole.metadata_uses, piece.metadata_uses);
}

}  // namespace graph::llvm
