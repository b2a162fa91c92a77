#include "llvm/semantics.h"

#include <algorithm>

#include "llvm/floats.h"
#include "llvm/notation.h"
#include "llvm/types/data_layout.h"
#include "llvm/types/indices.h"
#include "support/parallel.h"
#include "support/take_while.h"

namespace graph::llvm {
namespace {

/// Each name goes on with the types of the call.
constexpr std::array<std::pair<std::string_view, Op>, 8> intrinsic_ops = {{
    {"llvm.smin.", Op::minimum_signed},
    {"llvm.umin.", Op::minimum_unsigned},
    {"llvm.smax.", Op::maximum_signed},
    {"llvm.umax.", Op::maximum_unsigned},
    {"llvm.abs.", Op::absolute},
    {"llvm.lifetime.", Op::other},
    {"llvm.dbg.", Op::other},
    {"llvm.threadlocal.address", Op::offset},
}};

/// A predicate such as `sle` or `une` ends in the name of its relation.
std::uint8_t relations_of(std::string_view predicate, bool is_for_floats) {
  constexpr std::uint8_t ordered = if_less | if_equal | if_greater;
  constexpr std::array<std::pair<std::string_view, std::uint8_t>, 8> endings = {{
      {"eq", if_equal},
      {"ne", if_less | if_greater},
      {"lt", if_less},
      {"le", if_less | if_equal},
      {"gt", if_greater},
      {"ge", if_greater | if_equal},
      {"ord", ordered},
      {"true", ordered | if_unordered},
  }};
  std::uint8_t relations = is_for_floats && predicate.starts_with('u') ? if_unordered : 0;
  for (const auto& [ending, its_relations] : endings)
    if (predicate.ends_with(ending)) relations |= its_relations;
  return relations;
}

NumberType number_type_of(const Type& type) {
  const auto width = static_cast<std::uint8_t>(type.size);
  if (type.kind == TypeKind::pointer) return pointer_type;
  if (type.kind == TypeKind::floating && (type.size == 32 || type.size == 64))
    return {NumberType::Kind::floating, width};
  if (!is_integer_or_byte(type) || type.size == 0 || type.size > 64) return {};
  return width == 1 ? boolean_type : NumberType{NumberType::Kind::signed_, width};
}

class Describer {
 public:
  Describer(const Module& module, Function& function, const FunctionFacts& facts,
            const TypeQueries& types, const DataLayout& layout)
      : module_(module),
        function_(function),
        facts_(facts),
        types_(types),
        layout_(layout),
        uses_(function.semantics->operands),
        reader_(module, function),
        words_(facts.words) {}

  void run() {
    uses_.reserve(function_.operands->size());
    for (const OperandId id : function_.operands->ids()) uses_.add(use_of(reader_[id]));
    for (const Composite& composite : facts_.composites)
      if (!function_.operand(composite.operand).is_part) locate_base(composite.operand);
    function_.semantics->operations.reserve(function_.instructions.size());
    for (const InstructionId id : function_.instructions.ids())
      function_.semantics->operations.add(describe(id));
    for (const LocalId id : function_.locals->ids()) {
      const Operator op = reader_.read(function_, facts_.allocations[index_of(id)].instruction);
      (*function_.locals)[id].size = allocated_size(op);
      (*function_.locals)[id].may_hold_pointers = layout_.may_hold_pointers(op.own_type.id);
    }
  }

 private:
  [[nodiscard]] Constant literal_of(const TypedValue& value) const {
    const NumberType type = number_type_of(types_[value.type]);
    std::optional<std::uint64_t> bits;
    if (value.kind == OperandKind::null || value.kind == OperandKind::zero) bits = 0;
    if (value.kind == OperandKind::integer)
      bits = integer_value(slice(module_.text, value.span), types_[value.type]);
    if (value.kind == OperandKind::floating && type.kind == NumberType::Kind::floating) {
      bits = bits_as_double(slice(module_.text, value.span));
      if (bits && type.width == 32) bits = round_to(float_format("float"), *bits);
    }
    return bits ? Constant{*bits, type} : Constant();
  }

  [[nodiscard]] OperandUse use_of(const TypedValue& value) const {
    const TypeKind kind = types_.scalar_kind(value.type);
    return {.literal = literal_of(value),
            .offset = function_.operand(value.id).is_part ? unknown_offset : 0,
            .may_be_pointer = kind != TypeKind::integer && kind != TypeKind::floating &&
                              kind != TypeKind::opaque};
  }

  [[nodiscard]] std::optional<std::int64_t> index_value(const TypedValue& index) const {
    const Constant& literal = uses_[index.id].literal;
    if (!literal.is_known()) return std::nullopt;
    const std::int64_t value = literal.with_sign();
    return value > INT32_MIN && value < INT32_MAX ? std::optional(value) : std::nullopt;
  }

  /// How far a cast or a getelementptr moves its pointer.
  [[nodiscard]] std::int32_t distance_of(const Operator& op) const {
    if (info(op.opcode).keeps_address) return 0;
    if (op.opcode != Opcode::getelementptr || op.operands.empty()) return unknown_offset;
    TypeId type = source_element_type(op, types_);
    std::int64_t distance = 0;
    for (const TypedValue& index : op.operands.subspan(1)) {
      const std::optional<std::int64_t> number = index_value(index);
      if (!number || (layout_.store_size(type) == 0 && *number != 0)) return unknown_offset;
      const bool is_first = &index == &op.operands[1];
      if (!is_first && is_structure(types_.kind(types_.body(type)))) {
        const auto field = static_cast<std::size_t>(*number);
        if (field >= types_.member_count(type)) return unknown_offset;
        if (field > 0) distance += layout_.field_offset(type, field);
        type = types_.member(type, field);
      } else {
        if (!is_first) type = types_.first_part(type);
        distance += *number * layout_.stride(type);
      }
      if (distance <= INT32_MIN || distance > INT32_MAX) return unknown_offset;
    }
    return static_cast<std::int32_t>(distance);
  }

  void move_by(OperandId id, std::int32_t distance) {
    std::int32_t& offset = uses_[id].offset;
    if (offset == unknown_offset || distance == unknown_offset ||
        __builtin_add_overflow(offset, distance, &offset))
      offset = unknown_offset;
  }

  /// Gives the name inside a constant expression its distance from the expression's address.
  void locate_base(OperandId id) {
    while (const Composite* const expression = find_composite(facts_.composites, id)) {
      if (expression->kind != CompositeKind::expression) return;
      const Operator op = reader_.read(*expression);
      if (op.operands.empty()) return;
      uses_[op.operands[0].id].offset = uses_[id].offset;
      id = op.operands[0].id;
      move_by(id, distance_of(op));
    }
  }

  /// What holds for an operand holds for the names that it is built from.
  void for_whole_and_parts(OperandId id, auto change) {
    change(id);
    for (const OperandId part : reader_.all_parts(id)) change(part);
  }

  void set_size(const Operator& op, std::uint32_t size) {
    for (const TypedValue& value : op.operands)
      if (value.role == Role::load || value.role == Role::store || value.role == Role::update)
        for_whole_and_parts(value.id, [&](OperandId id) { uses_[id].size = size; });
  }

  [[nodiscard]] std::uint32_t allocated_size(const Operator& op) const {
    const std::int64_t count = op.operands.empty() ? 1 : index_value(op.operands[0]).value_or(0);
    if (count == 1) return layout_.store_size(op.own_type.id);
    const std::int64_t size = count * layout_.stride(op.own_type.id);
    return size > 0 && size < INT32_MAX ? static_cast<std::uint32_t>(size) : 0;
  }

  void read_word(const Word& word, const Operator& op, Operation& operation) {
    const std::string_view text = slice(module_.text, word.span);
    if (word.kind == WordKind::predicate) {
      operation.relations = relations_of(text, op.opcode == Opcode::fcmp);
      if (!contains(info(op.opcode).predicates, text)) operation.op = Op::other;
      if (operation.op == Op::compare_signed && text[0] == 'u') operation.op = Op::compare_unsigned;
    } else if (word.kind == WordKind::flag) {
      operation.is_volatile = operation.is_volatile || text == "volatile";
      operation.promises |= promise_named(text);
    } else if (text == "byval" || text == "sret") {
      const auto argument =
          std::find_if(op.operands.begin(), op.operands.end(),
                       [&](const TypedValue& value) { return value.span.begin > word.span.begin; });
      if (argument == op.operands.end()) return;
      for_whole_and_parts(argument->id, [&](OperandId id) {
        (text == "byval" ? uses_[id].is_copied : uses_[id].is_result) = true;
      });
    }
  }

  /// The callee is the first operand.
  void describe_call(const Operator& op, Operation& operation) {
    operation.op = Op::call;
    for (std::uint32_t index = 1; index < op.operands.size(); ++index)
      for_whole_and_parts(op.operands[index].id,
                          [&](OperandId id) { uses_[id].argument = index - 1; });
    const std::string_view callee = function_.operand(op.operands[0].id).mention.name.text();
    if (op.operands[0].kind != OperandKind::global || !callee.starts_with("llvm.")) return;
    for (const auto& [start, its_op] : intrinsic_ops)
      if (callee.starts_with(start)) operation.op = its_op;
    // The absolute value of the least integer may be poison, so it is never folded.
    if (operation.op == Op::absolute) operation.promises |= no_signed_wrap;
    if (callee.starts_with("llvm.mem") && op.operands.size() > 3)
      set_size(op, static_cast<std::uint32_t>(
                       std::max<std::int64_t>(index_value(op.operands[3]).value_or(0), 0)));
  }

  void describe_operands(const Operator& op, TypeId result, Operation& operation) {
    const TypedValue& first = op.operands[0];
    if (info(op.opcode).yields == Yields::by_callee) return describe_call(op, operation);
    if (op.opcode == Opcode::load) set_size(op, layout_.store_size(result));
    if (op.opcode == Opcode::store) set_size(op, layout_.store_size(first.type));
    // An update may leave the old value, so its size stays unknown, which makes it a partial write.
    if (op.opcode == Opcode::sdiv || op.opcode == Opcode::srem)
      operation.promises |= no_signed_wrap;
    if (op.opcode == Opcode::bitcast && types_.scalar_kind(first.type) == TypeKind::pointer)
      operation.op = Op::offset;
    if (operation.op != Op::offset) return;
    const std::int32_t distance = distance_of(op);
    for_whole_and_parts(first.id, [&](OperandId id) { move_by(id, distance); });
  }

  Operation describe(InstructionId id) {
    const Instruction& instruction = function_.instructions[id];
    const std::span<const Word> words = take_while(
        words_, [&](const Word& word) { return word.span.begin < instruction.span.end; });
    if (instruction.is_broken) return {};
    const Operator op = reader_.read(function_, id);
    const TypeId result = instruction.results.empty()
                              ? unknown_type
                              : function_.types->definitions[instruction.results.first];
    Operation operation{.op = info(op.opcode).op,
                        .returns = op.opcode == Opcode::ret,
                        .is_typed = result != unknown_type,
                        .result = number_type_of(types_[result])};
    for (const Word& word : words) read_word(word, op, operation);
    if (!op.operands.empty()) describe_operands(op, result, operation);
    return operation;
  }

  const Module& module_;
  Function& function_;
  const FunctionFacts& facts_;
  const TypeQueries& types_;
  const DataLayout& layout_;
  IdVector<OperandId, OperandUse>& uses_;
  OperandReader reader_;
  std::span<const Word> words_;  // of the instructions that are still to come
};

}  // namespace

void add_semantics(ParsedModule& parsed, unsigned threads) {
  Module& module = parsed.module;
  const TypeQueries types(module);
  const DataLayout layout(slice(module.text, parsed.data_layout), types);
  for (Global& global : module.globals)
    if (is_variable(global)) global.size = layout.store_size(global.type.id);
  parallel_for(module.functions.size(), threads, [&](std::size_t index) {
    const auto id = id_at<FunctionId>(index);
    Describer(module, module.functions[id], parsed.facts[id], types, layout).run();
  });
}

}  // namespace graph::llvm
