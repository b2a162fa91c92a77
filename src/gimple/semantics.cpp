#include "gimple/semantics.h"

#include <algorithm>
#include <unordered_map>

#include "gimple/c_types.h"
#include "gimple/mentions.h"
#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

/// The right side of an assignment, with `$` for each operand, and what it does to each kind of
/// number.
struct Form {
  std::string_view text;
  Op on_signed;
  Op on_unsigned = on_signed;
  Op on_floats = Op::other;
  std::uint8_t relations = 0;
};

constexpr auto forms = std::to_array<Form>({
    {"$ + $", Op::add, Op::add, Op::float_add},
    {"$ - $", Op::subtract, Op::subtract, Op::float_subtract},
    {"$ * $", Op::multiply, Op::multiply, Op::float_multiply},
    {"$ / $", Op::divide_signed, Op::divide_unsigned, Op::float_divide},
    {"$ % $", Op::remainder_signed, Op::remainder_unsigned},
    {"-$", Op::negate, Op::negate, Op::float_negate},
    {"ABS_EXPR <$>", Op::absolute, Op::other},
    {"MIN_EXPR <$, $>", Op::minimum_signed, Op::minimum_unsigned},
    {"MAX_EXPR <$, $>", Op::maximum_signed, Op::maximum_unsigned},
    {"$ & $", Op::and_},
    {"$ | $", Op::or_},
    {"$ ^ $", Op::xor_},
    {"~$", Op::not_},
    {"$ << $", Op::shift_left},
    {"$ >> $", Op::shift_right_signed, Op::shift_right_unsigned},
    {"$ == $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats, if_equal},
    {"$ != $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats,
     if_less | if_greater | if_unordered},
    {"$ < $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats, if_less},
    {"$ <= $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats, if_less | if_equal},
    {"$ > $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats, if_greater},
    {"$ >= $", Op::compare_signed, Op::compare_unsigned, Op::compare_floats, if_greater | if_equal},
});

const Form* find_form(std::string_view text) {
  for (const Form& form : forms)
    if (form.text == text) return &form;
  return nullptr;
}

bool is_cast(std::string_view form) {
  return form.starts_with('(') && form.ends_with(") $") && form.find('$') + 1 == form.size();
}

/// A type whose width is open is held in 64 bits with its true value, so it compares with a sign.
bool is_signed(NumberType type) {
  return type.kind == NumberType::Kind::signed_ || (type.least_width < 8 && type != boolean_type);
}

Op conversion(NumberType from, NumberType to) {
  using enum NumberType::Kind;
  if (to.kind == pointer) return from.kind == pointer || from.kind == none ? Op::copy : Op::other;
  if (from.kind == none || from.kind == pointer) return Op::other;
  if (from.kind != floating) return is_signed(from) ? Op::convert_signed : Op::convert_unsigned;
  if (to.kind == floating) return Op::float_to_float;
  return to.kind == signed_ ? Op::float_to_signed : Op::float_to_unsigned;
}

/// The types of the temporaries that a dump does not declare, as their definitions show them.
using InferredTypes = std::unordered_map<std::string_view, std::string_view>;

class StatementDescriber {
 public:
  StatementDescriber(const Body& body, const Statement& statement, Function& function,
                     const Instruction& instruction, InferredTypes& inferred)
      : body_(body),
        inferred_(inferred),
        statement_(statement),
        function_(function),
        instruction_(instruction),
        uses_(function.semantics->operands),
        sides_(split_assignment(statement.text.substr(0, statement.text.rfind(';')))),
        result_(scalar_type_of(type_of(result_of(statement)))) {}

  Operation run() {
    for (const OperandId id : instruction_.operands) uses_.add(use_of(id));
    Operation operation{.result = result_.number};
    if (statement_.opcode == Opcode::assign) describe_assignment(operation);
    if (statement_.opcode == Opcode::call) describe_call(operation);
    if (statement_.opcode == Opcode::resx) operation.op = Op::resume;
    // A large result is put together in `<retval>`, which is no variable of the dump.
    operation.returns =
        statement_.opcode == Opcode::return_ || sides_.left.find("<retval>") < sides_.left.size();
    return operation;
  }

 private:
  /// The text of an operand, with any "(D)" or "(ab)" after it.
  [[nodiscard]] std::string_view text_of(OperandId id) const {
    const Span span = function_.operand(id).mention.span;
    const std::string_view rest = statement_.text.substr(
        std::min<std::size_t>(span.begin - instruction_.span.begin, statement_.text.size()));
    std::size_t size = std::min<std::size_t>(span.size(), rest.size());
    for (const std::string_view suffix : {"(D)", "(ab)"})
      if (rest.substr(size).starts_with(suffix)) size += suffix.size();
    return rest.substr(0, size);
  }

  [[nodiscard]] static bool lies_in(std::string_view whole, std::string_view part) {
    return part.data() >= whole.data() && part.data() < whole.data() + whole.size();
  }

  [[nodiscard]] std::string_view type_of(std::string_view name) const {
    const Variable* const variable = name.empty() ? nullptr : find_variable(body_, name);
    if (variable != nullptr) return variable->has_namesake ? "" : variable->type;
    const auto found = inferred_.find(name);
    return found == inferred_.end() ? "" : found->second;
  }

  /// Whether a field or an element is picked out of what an operand names or points to.
  [[nodiscard]] bool is_followed_by(std::string_view operand, WordList selectors) const {
    const std::string_view after = statement_.text.substr(
        static_cast<std::size_t>(operand.data() - statement_.text.data()) + operand.size());
    return contains(selectors, after.substr(0, 1)) || contains(selectors, after.substr(0, 2));
  }

  [[nodiscard]] OperandUse use_of(OperandId id) const {
    const Operand& operand = function_.operand(id);
    const std::string_view text = text_of(id);
    if (operand.kind == OperandKind::integer || operand.kind == OperandKind::floating ||
        operand.kind == OperandKind::null)
      return {.literal = text.empty() ? Constant() : literal_value(text, result_.number)};

    const bool is_local = operand.kind == OperandKind::local;
    const bool is_left = lies_in(sides_.left, text);
    const bool is_plain = !is_followed_by(text, ". [ -> ). )[") &&
                          !(is_left ? has_mem_on_left_ : has_mem_on_right_) &&
                          (!is_left || sides_.left.size() <= text.size() + 1);
    const bool goes_through =
        is_local && (operand.role == Role::load || operand.role == Role::store);
    const bool is_read_whole = is_local && operand.role == Role::value &&
                               !is_followed_by(text, ". [") && !follows_ampersand(text);
    const std::string_view type = is_local ? type_of(text) : "";
    const ScalarType scalar = scalar_type_of(goes_through ? pointee_of(type) : type);
    return {.offset = is_plain ? 0 : unknown_offset,
            .size = is_plain ? scalar.size : 0,
            .may_be_pointer = operand.role == Role::address || scalar.number == pointer_type ||
                              scalar.number.kind == NumberType::Kind::none,
            .is_whole = is_read_whole || (is_plain && !goes_through)};
  }

  /// A variable is read in part in `MEM[&s + 4B]`, but a pointer is read whole in `&p->next`.
  [[nodiscard]] bool follows_ampersand(std::string_view operand) const {
    return operand.data() > statement_.text.data() && *std::prev(operand.data()) == '&' &&
           !is_followed_by(operand, "->");
  }

  void describe_call(Operation& operation) {
    operation.op = Op::call;
    const std::vector<std::string_view> arguments =
        split_list(find_call(statement_.text)->arguments);
    auto argument = arguments.begin();
    for (const OperandId id : instruction_.operands) {
      const std::string_view text = text_of(id);
      while (argument != arguments.end() && argument->data() + argument->size() <= text.data())
        ++argument;
      if (argument != arguments.end() && lies_in(*argument, text))
        uses_[id].argument = static_cast<std::uint32_t>(argument - arguments.begin());
    }
  }

  /// The operands of the right side, and that side with `$` in their places.
  [[nodiscard]] std::pair<std::vector<OperandId>, std::string> take_apart() const {
    std::vector<OperandId> inputs;
    std::string form;
    const char* next = sides_.right.data();
    for (const OperandId id : instruction_.operands) {
      const std::string_view text = text_of(id);
      if (!lies_in(sides_.right, text)) continue;
      if (text.data() < next) return {};
      form.append(next, text.data()) += '$';
      next = text.data() + text.size();
      inputs.push_back(id);
    }
    const char* const end = sides_.right.data() + sides_.right.size();
    return {inputs, form.append(std::min(next, end), end)};
  }

  /// The type of a comparison is that of an operand that has a name.
  [[nodiscard]] std::string_view spelling_of_inputs(const std::vector<OperandId>& inputs) const {
    for (const OperandId id : inputs)
      if (function_.operand(id).kind == OperandKind::local) return type_of(text_of(id));
    return {};
  }

  [[nodiscard]] NumberType type_of_inputs(const std::vector<OperandId>& inputs) const {
    return scalar_type_of(spelling_of_inputs(inputs)).number;
  }

  /// The count of a shift may have any type, and two pointers have an integer for their difference.
  [[nodiscard]] std::string_view infer_type(const Form* form, std::string_view text,
                                            const std::vector<OperandId>& inputs) const {
    if (is_cast(text)) return sides_.right.substr(1, text.size() - 4);
    if (form != nullptr && form->relations != 0) return "_Bool";
    const bool has_own_type =
        text.find("<<") == std::string_view::npos && text.find(">>") == std::string_view::npos;
    if (!has_own_type && !function_.operand(inputs[0]).is_name()) return "";
    if (text == "$ - $" && type_of_inputs(inputs) == pointer_type) return "ptrdiff_t";
    return form != nullptr || text == "$" ? spelling_of_inputs(inputs) : "";
  }

  void describe_arithmetic(const Form& form, const std::vector<OperandId>& inputs,
                           Operation& operation) {
    const NumberType type = form.relations != 0 ? type_of_inputs(inputs) : result_.number;
    if (type.kind == NumberType::Kind::none) return;
    for (const OperandId id : inputs)
      if (!function_.operand(id).is_name()) uses_[id].literal = literal_value(text_of(id), type);
    operation.relations = form.relations;
    operation.op = is_signed(type) ? form.on_signed : form.on_unsigned;
    if (type.kind == NumberType::Kind::floating) operation.op = form.on_floats;
    if (type == pointer_type && form.relations == 0)
      operation.op = form.on_signed == Op::add ? Op::advance : Op::other;
    // As in C, a signed number must not overflow, though it may be shifted.
    if (is_signed(type) && operation.op != Op::shift_left) operation.promises = no_signed_wrap;
  }

  void describe_assignment(Operation& operation) {
    const auto [inputs, text] = take_apart();
    if (inputs.empty()) return;
    const Form* const form = find_form(text);
    if (const std::string_view name = result_of(statement_);
        is_temporary(name) && type_of(name).empty()) {
      result_ = scalar_type_of(inferred_[name] = infer_type(form, text, inputs));
      operation.result = result_.number;
    }
    if (form != nullptr) return describe_arithmetic(*form, inputs, operation);
    if (text == "$") operation.op = Op::copy;
    if (text == "$ ? $ : $") operation.op = Op::select;
    if (is_cast(text)) operation.op = conversion(type_of_inputs(inputs), result_.number);
    if (text.starts_with('&')) operation.op = text == "&$ + $" ? Op::advance : Op::offset;
    // A dump gives no type for a global, so what is put in one tells its size.
    if (instruction_.assigns_global && text == "$")
      uses_[instruction_.operands.first].size = uses_[inputs[0]].size;
  }

  const Body& body_;
  InferredTypes& inferred_;
  const Statement& statement_;
  const Function& function_;
  const Instruction& instruction_;
  IdVector<OperandId, OperandUse>& uses_;
  Assignment sides_;
  ScalarType result_;

  // A statement may have very many operands, so its sides are searched only once.
  bool has_mem_on_left_ = sides_.left.find("MEM") != std::string_view::npos;
  bool has_mem_on_right_ = sides_.right.find("MEM") != std::string_view::npos;
};

}  // namespace

void add_semantics(const Body& body, Function& function) {
  auto local = function.locals->begin();
  for (const Variable& variable : body.variables) {
    if (variable.is_temporary) continue;
    const auto [element, count] = elements_of(variable.type);
    const ScalarType scalar = scalar_type_of(element);
    local->size = count * scalar.size;
    local++->may_hold_pointers = scalar.size == 0 || scalar.number == pointer_type;
  }
  InferredTypes inferred;
  auto& operations = function.semantics->operations;
  for (const BasicBlock& block : body.blocks)
    for (const Statement& statement : block.statements)
      operations.add(StatementDescriber(body, statement, function,
                                        function.instructions[operations.next_id()], inferred)
                         .run());
}

}  // namespace graph::gimple
