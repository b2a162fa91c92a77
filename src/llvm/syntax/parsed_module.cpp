#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {
namespace {

using NewTypes = IdVector<TypeId, TypeId>;

template <class T>
void append(std::vector<T>& whole, const std::vector<T>& piece) {
  whole.insert(whole.end(), piece.begin(), piece.end());
}

template <class Id>
Id shifted(Id id, std::size_t distance) {
  return id_at<Id>(index_of(id) + distance);
}

void renumber_types(FunctionTypes& types, const NewTypes& new_types) {
  types.result.id = new_types[types.result.id];
  for (TypeId& id : types.definitions) id = new_types[id];
  for (StatedType& type : types.operands) type.id = new_types[type.id];
  for (StatedType& type : types.instructions) type.id = new_types[type.id];
}

void merge_globals(ParsedModule& whole, const ParsedModule& piece, const NewTypes& new_types) {
  Module& module = whole.module;
  for (StringInitializer string : piece.strings) {
    string.global = shifted(string.global, module.globals.size());
    whole.strings.push_back(string);
  }
  const bool has_initializers = module.initializers.was_requested();
  const std::size_t earlier = has_initializers ? module.initializers->operands.size() : 0;
  for (Global global : piece.module.globals) {
    if (global.body != no_id<FunctionId>)
      global.body = shifted(global.body, module.functions.size());
    global.type.id = new_types[global.type.id];
    global.initializer = {shifted(global.initializer.first, earlier),
                          shifted(global.initializer.last, earlier)};
    module.globals.add(global);
  }
  for (const bool returns_value : piece.returns_value) whole.returns_value.add(returns_value);
  if (!has_initializers) return;
  for (const Operand& operand : piece.module.initializers->operands)
    module.initializers->operands.add(operand);
  for (const StatedType& type : piece.module.initializers->types)
    module.initializers->types.add({new_types[type.id], type.span});
}

void merge_functions(ParsedModule& whole, ParsedModule& piece, const NewTypes& new_types) {
  for (Function& function : piece.module.functions) {
    if (function.types.was_requested()) renumber_types(*function.types, new_types);
    whole.module.functions.add(std::move(function));
  }
  for (FunctionFacts& facts : piece.facts) {
    for (UnclearCall& call : facts.unclear_calls) call.type = new_types[call.type];
    whole.facts.add(std::move(facts));
  }
}

void merge_entities(ParsedModule& whole, const ParsedModule& piece) {
  for (const Entity& entity : piece.module.entities->all) whole.module.entities->all.add(entity);
  append(whole.module.entities->tags, piece.module.entities->tags);
  append(whole.loop_attachments, piece.loop_attachments);
  append(whole.block_addresses, piece.block_addresses);
}

}  // namespace

void merge(ParsedModule& whole, ParsedModule&& piece) {
  // Each piece has interned its types by itself, so that threads share nothing.
  const NewTypes new_types = whole.module.types.merge(piece.module.types);
  for (const TypeDefinition& type : piece.module.type_definitions)
    whole.module.type_definitions.push_back({type.mention, new_types[type.body]});
  merge_globals(whole, piece, new_types);
  merge_functions(whole, piece, new_types);
  if (whole.module.entities.was_requested()) merge_entities(whole, piece);

  whole.module.strings.take(piece.module.strings);
  whole.diagnostics.add_all(piece.diagnostics.all());
  whole.has_old_pointers = whole.has_old_pointers || piece.has_old_pointers;
  whole.has_explicit_types = whole.has_explicit_types || piece.has_explicit_types;
  append(whole.metadata, piece.metadata);
  append(whole.words, piece.words);
  append(whole.global_uses, piece.global_uses);
  append(whole.type_uses, piece.type_uses);
  append(whole.metadata_uses, piece.metadata_uses);
}

}  // namespace graph::llvm
