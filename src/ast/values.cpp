#include "ast/values.h"

#include "ast/name_table.h"

namespace graph {
namespace {

class Binder {
 public:
  explicit Binder(Function& function)
      : function_(function),
        operands_(*function.operands),
        chains_(*function.def_use),
        names_(function.definitions.size()) {}

  void run() {
    bind_definitions();
    bind_operands();
    chains_.definitions = {chains_.values.size(), chains_.defined_value};
    chains_.uses = {chains_.values.size(), chains_.used_value};
    if (function_.locals.was_requested()) bind_variables();
  }

 private:
  ValueId value_called(Name name) {
    const ValueId id = names_.add(name, chains_.values.next_id());
    if (id == chains_.values.next_id()) chains_.values.add({name});
    return id;
  }

  void bind_definitions() {
    const std::size_t count = function_.definitions.size();
    chains_.defined_value = IdVector<DefinitionId, ValueId>(count, no_id<ValueId>);
    chains_.definer = IdVector<DefinitionId, InstructionId>(count, no_id<InstructionId>);
    chains_.values.reserve(count);
    chains_.block_of.reserve(function_.instructions.size());
    for (const DefinitionId id : function_.parameters)
      chains_.defined_value[id] = value_called(function_.definitions[id].name);
    for (const BlockId block : function_.blocks.ids()) {
      for (const InstructionId definer : function_.blocks[block].instructions) {
        chains_.block_of.add(block);
        const Instruction& instruction = function_.instructions[definer];
        for (const DefinitionId id : instruction.results) {
          chains_.definer[id] = definer;
          if (!instruction.assigns_global)
            chains_.defined_value[id] = value_called(function_.definitions[id].name);
        }
      }
    }
  }

  void bind_operands() {
    const NameTable<BlockId> labels = name_blocks(function_);
    chains_.user.reserve(operands_.size());
    chains_.used_value.reserve(operands_.size());
    chains_.named_block.reserve(operands_.size());
    for (const InstructionId user : function_.instructions.ids()) {
      for (const Operand& operand : operands_[function_.instructions[user].operands]) {
        const Name name = operand.mention.name;
        chains_.user.add(user);
        chains_.used_value.add(operand.kind == OperandKind::local ? value_called(name)
                                                                  : no_id<ValueId>);
        chains_.named_block.add(operand.kind == OperandKind::label ? labels.find(name)
                                                                   : no_id<BlockId>);
      }
    }
  }

  void bind_variables() {
    for (const LocalId local : function_.locals->ids()) {
      const ValueId id = names_.find((*function_.locals)[local].mention.name);
      if (id != no_id<ValueId> && chains_.values[id].variable == no_id<LocalId>)
        chains_.values[id].variable = local;
    }
  }

  const Function& function_;
  const IdVector<OperandId, Operand>& operands_;
  DefUse& chains_;
  NameTable<ValueId> names_;
};

}  // namespace

void bind_values(Function& function) { Binder(function).run(); }

std::vector<Incoming> incoming_of(const Function& function, const Instruction& phi) {
  std::vector<Incoming> entries;
  for (const OperandId id : phi.operands)
    if (function.operand(id).role == Role::predecessor && id != phi.operands.first)
      entries.push_back(
          {id_at<OperandId>(index_of(id) - 1), id, function.def_use->named_block[id]});
  return entries;
}

}  // namespace graph
