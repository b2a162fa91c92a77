#include <array>

#include "llvm/types/complete.h"
#include "llvm/types/indices.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// Before 3.7, `call void ()* @f()` gave the type of the callee. Since then it gives the result's.
TypeId modern_call_type(TypeId stated, const TypeQueries& types, const ParsedModule& parsed) {
  if (types.kind(stated) != TypeKind::pointer || !parsed.may_predate_explicit_types() ||
      types.kind(types.first_part(stated)) != TypeKind::function)
    return stated;
  return parsed.uses(Construct::implied_pointee) ? types.first_part(stated) : unknown_type;
}

class Inference {
 public:
  /// Threads may share the table of types as long as none adds to it.
  enum class Table : std::uint8_t { shared, own };

  Inference(ParsedModule& parsed, const TypeQueries& types, TypeId code_pointer, Table table)
      : parsed_(parsed), types_(types), code_pointer_(code_pointer), table_(table) {}

  /// Whether the shared table had every type that was needed.
  [[nodiscard]] bool is_complete() const { return is_complete_; }

  void infer_function(FunctionId id) {
    Function& function = parsed_.module.functions[id];
    OperandReader reader(parsed_.module, function);
    for (const InstructionId each : function.instructions.ids()) {
      const Instruction& instruction = function.instructions[each];
      TypeId& own_type = function.types->instructions[each].id;
      if (info(opcode_of(instruction)).yields == Yields::by_callee && table_ == Table::shared) {
        own_type = modern_call_type(own_type, types_, parsed_);
        type_callee(function, instruction);
      }
      if (instruction.results.empty() || instruction.is_broken) continue;
      TypeId& result = function.types->definitions[instruction.results.first];
      result = opcode_of(instruction) == Opcode::alloca_
                   ? allocated_pointer(own_type, result)
                   : result_of(reader.read(function, each), reader);
    }
    infer_expressions(parsed_.facts[id].composites, reader);
  }

  void infer_expressions(std::vector<Composite>& composites, OperandReader& reader) {
    for (Composite& composite : composites)
      if (composite.kind == CompositeKind::expression)
        composite.result = result_of(reader.read(composite), reader);
  }

  void infer_globals() {
    const std::uint64_t program_space = types_[code_pointer_].size;
    for (const GlobalId id : parsed_.module.globals.ids()) {
      const Global& global = parsed_.module.globals[id];
      GlobalFacts& facts = parsed_.global_facts[id];
      std::uint64_t space = global.kind == GlobalKind::function ? program_space : 0;
      if (facts.address != unknown_type) space = types_[facts.address].size;
      const TypeId aliasee = facts.is_alias ? type_of_aliasee(facts.value) : unknown_type;
      if (facts.is_alias) space = types_[aliasee].size;
      const bool is_known = facts.is_alias ? types_.kind(aliasee) == TypeKind::pointer
                                           : global.type.id != unknown_type;
      facts.address = is_known ? pointer_to(global.type.id, space) : unknown_type;
    }
  }

 private:
  /// A call that names no address space calls into the one that the data layout gives to code.
  void type_callee(Function& function, const Instruction& call) const {
    for (const OperandId id : call.operands) {
      if (function.operand(id).is_part) continue;
      TypeId& type = function.types->operands[id].id;
      if (type == unknown_type && !call.is_broken) type = code_pointer_;
      return;
    }
  }

  TypeId derive(const Type& type, std::span<const TypeId> parts = {}) {
    for (const TypeId part : parts)
      if (part == unknown_type) return unknown_type;
    TypeTable& table = parsed_.module.types;
    const TypeId id = table_ == Table::own ? table.intern(type, parts) : table.find(type, parts);
    is_complete_ = is_complete_ && id != unknown_type;
    return id;
  }

  TypeId pointer_to(TypeId pointee, std::uint64_t space) {
    return derive({TypeKind::pointer, space}, {&pointee, has_typed_pointers(parsed_) ? 1U : 0U});
  }

  /// `element` itself, or a vector of it if `model` is a vector.
  TypeId shaped_like(TypeId model, TypeId element) {
    return types_.is_vector(model) ? derive(Type(types_[model]), {&element, 1}) : element;
  }

  TypeId boolean() { return derive({TypeKind::integer, 1}); }

  /// `so_far` gives the address space, and stays if the pointer's type is not in a shared table.
  TypeId allocated_pointer(TypeId allocated, TypeId so_far) {
    const TypeId pointer = pointer_to(allocated, types_[so_far].size);
    return pointer == unknown_type && !is_complete_ ? so_far : pointer;
  }

  /// The text may leave out the type before a constant expression.
  [[nodiscard]] TypeId type_of_aliasee(OperandId id) const {
    if (id == no_id<OperandId>) return unknown_type;
    const TypeId stated = parsed_.constants.types[id].id;
    const Composite* const expression = find_composite(parsed_.composites, id);
    return stated == unknown_type && expression != nullptr ? expression->result : stated;
  }

  TypeId result_of(const Operator& op, const OperandReader& reader) {
    switch (info(op.opcode).yields) {
      case Yields::first_operand:
        return op.operands[0].type;
      case Yields::second_operand:
        return op.operands.size() > 1 ? op.operands[1].type : unknown_type;
      case Yields::own_type:
        return op.own_type.id;
      case Yields::token:
        return derive({TypeKind::opaque, 0, Name("token")});
      case Yields::by_callee:
        return types_.kind(op.own_type.id) == TypeKind::function ? types_.first_part(op.own_type.id)
                                                                 : op.own_type.id;
      case Yields::derived:
        return derived_result(op, reader);
      case Yields::nothing:
        break;
    }
    return unknown_type;
  }

  TypeId derived_result(const Operator& op, const OperandReader& reader) {
    const TypeId first = op.operands[0].type;
    if (first == unknown_type) return unknown_type;
    switch (op.opcode) {
      case Opcode::icmp:
      case Opcode::fcmp:
        return shaped_like(first, boolean());
      case Opcode::load:
        return op.own_type.span.empty() ? types_.pointee(first) : op.own_type.id;
      case Opcode::getelementptr:
        return element_pointer(op, reader);
      case Opcode::cmpxchg:
        // Before 3.5 it had one ordering, and gave the old value alone.
        if (parsed_.uses(Construct::one_ordering)) return op.operands[1].type;
        return derive({TypeKind::structure}, std::array{op.operands[1].type, boolean()});
      case Opcode::extractelement:
        return types_.is_vector(first) ? types_.first_part(first) : unknown_type;
      case Opcode::shufflevector:
        return shaped_like(op.operands.back().type, types_.scalar(first));
      case Opcode::extractvalue:
        return indexed_type(op, reader);
      default:
        return unknown_type;
    }
  }

  [[nodiscard]] TypeId indexed_type(const Operator& op, const OperandReader& reader) const {
    const IndexedType indexed = follow_indices(op, reader, types_);
    return indexed.wrong_index == nullptr ? indexed.type : unknown_type;
  }

  /// With a vector among its operands, a getelementptr yields a vector of pointers.
  TypeId element_pointer(const Operator& gep, const OperandReader& reader) {
    TypeId pointer = types_.scalar(gep.operands[0].type);
    if (types_.kind(pointer) != TypeKind::pointer) return unknown_type;
    if (has_typed_pointers(parsed_))
      pointer = pointer_to(indexed_type(gep, reader), types_[pointer].size);
    for (const TypedValue& operand : gep.operands) {
      if (types_.is_vector(operand.type)) return shaped_like(operand.type, pointer);
      if (types_.body(operand.type) == unknown_type) return unknown_type;
    }
    return pointer;
  }

  ParsedModule& parsed_;
  const TypeQueries& types_;
  TypeId code_pointer_;
  Table table_;
  bool is_complete_ = true;
};

}  // namespace

// Nearly every result is used, and so its type is spelt somewhere and is in the table already. Only
// the few functions that need a new type are done again, one at a time.
void infer_types(ParsedModule& parsed, unsigned threads) {
  const TypeId code_pointer =
      parsed.module.types.intern({TypeKind::pointer, address_space_of(parsed, 'P')});
  const TypeQueries types(parsed.module);
  std::vector<char> is_done(parsed.module.functions.size());
  parallel_for(is_done.size(), threads, [&](std::size_t index) {
    Inference inference(parsed, types, code_pointer, Inference::Table::shared);
    inference.infer_function(id_at<FunctionId>(index));
    is_done[index] = static_cast<char>(inference.is_complete());
  });

  Inference inference(parsed, types, code_pointer, Inference::Table::own);
  for (const FunctionId id : parsed.module.functions.ids())
    if (is_done[index_of(id)] == 0) inference.infer_function(id);
  OperandReader constants(parsed);
  inference.infer_expressions(parsed.composites, constants);
  inference.infer_globals();
}

}  // namespace graph::llvm
