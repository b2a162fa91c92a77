#include "bril/run/code.h"
#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

using Numbers = std::unordered_map<std::string_view, std::uint32_t>;

template <class Items>
std::uint32_t size_of(const Items& items) {
  return static_cast<std::uint32_t>(items.size());
}

/// What may come back from a call; nothing at all where its type and the callee's disagree.
Tags accepted_result(const Item& call, const Function& callee, Form form) {
  if (!call.dest && form == Form::typescript) return any_tag | tag_nothing;  // it may be discarded
  if (!call.dest) return callee.type ? tag_unset : tag_nothing;
  const bool agrees = call.type && callee.type && are_compatible(call.type.text, callee.type.text);
  return agrees ? tags_of(call.type.text) : Tags{tag_unset};
}

class RoutineNumbers {
 public:
  explicit RoutineNumbers(Code& code) : code_(code) {}

  std::uint32_t of(const Callee& callee) {
    const auto [entry, is_new] = numbers_.emplace(callee.function, size_of(code_.routines));
    if (is_new) code_.routines.push_back({callee});
    return entry->second;
  }

 private:
  Code& code_;
  std::unordered_map<const Function*, std::uint32_t> numbers_;
};

class Decoder {
 public:
  Decoder(Code& code, RoutineNumbers& routines, std::uint32_t number)
      : code_(code),
        routines_(routines),
        number_(number),
        routine_(code.routines[number]),
        function_(*routine_.source.function) {}

  void run() {
    routine_.entry = size_of(code_.steps);
    number_slots();
    for (const Item& item : function_.items) {
      if (item.label) targets_.emplace(item.label.text, size_of(code_.steps));  // the first wins
      if (item.label && has_phi_)
        add({Opcode::pass_label, 0, last_labels_, tag(item.label)}, &item);
      if (!item.label) add(decode(item), &item);
    }
    add({Opcode::end}, nullptr);
    for (std::uint32_t index = routine_.entry, end = size_of(code_.steps); index < end; ++index)
      aim(index);
    routine_.slots = first_shadow_ + size_of(shadows_);
    code_.routines[number_] = std::move(routine_);
  }

 private:
  Slot slot(const Word& name) {
    const auto [entry, is_new] = slots_.emplace(name.text, size_of(routine_.names));
    if (is_new) routine_.names.push_back(name.text);
    return entry->second;
  }

  Slot shadow(const Word& name) {
    return first_shadow_ + shadows_.emplace(name.text, size_of(shadows_)).first->second;
  }

  /// A label's number for a phi. They count from 1, as 0 is no label yet.
  std::uint32_t tag(const Word& label) {
    return label_tags_.emplace(label.text, size_of(label_tags_) + 1).first->second;
  }

  void number_slots() {
    for (const Field& parameter : function_.parameters)
      routine_.parameters.push_back({slot(parameter.name), tags_of(parameter.type.text)});
    for (const Item& item : function_.items) {
      if (item.dest) slot(item.dest);
      for (const Word& arg : item.args) slot(arg);
      has_phi_ = has_phi_ || item.op.text == "phi";
    }
    discard_ = size_of(routine_.names);
    last_labels_ = discard_ + 1;
    first_shadow_ = last_labels_ + (has_phi_ ? 2 : 0);
  }

  void add(const Step& step, const Item* item) {
    code_.steps.push_back(step);
    code_.sites.push_back({number_, item});
  }

  Step failure(std::string message) {
    code_.faults.push_back(std::move(message));
    return {Opcode::fail, 0, 0, size_of(code_.faults) - 1};
  }

  std::uint32_t list_of(const std::vector<Word>& variables) {
    const std::uint32_t first = size_of(code_.lists);
    for (const Word& variable : variables) code_.lists.push_back(slot(variable));
    return first;
  }

  Step wrong_count(const std::string& what, std::size_t wanted, const Item& item) {
    return failure(
        fmt::format("{} takes {}, not {}", what, counted(wanted, "argument"), item.args.size()));
  }

  Step decode(const Item& item) {
    const Signature* const signature = find_signature(item.op.text);
    if (signature == nullptr) return failure("unknown opcode " + quote(item.op.text));
    const std::uint32_t count = size_of(item.args);
    if (count > signature->arity() && item.labels.size() < signature->labels)
      return failure(quote(item.op.text) + " lacks a label; a label starts with '.'");
    if (signature->is_regular() && count != signature->arity())
      return wrong_count(quote(item.op.text), signature->arity(), item);

    const Step step = {signature->opcode, 0, item.dest ? slot(item.dest) : discard_,
                       count > 0 ? slot(item.args[0]) : 0, count > 1 ? slot(item.args[1]) : 0};
    switch (step.opcode) {
      case Opcode::constant:
        return decode_constant(item, step.dest);
      case Opcode::call:
        return decode_call(item, step.dest);
      case Opcode::phi:
        return decode_phi(item, step.dest);
      case Opcode::print:
        return {Opcode::print, 0, 0, list_of(item.args), count};
      case Opcode::ret:
        return count > 1 ? wrong_count("'ret'", 1, item) : Step{Opcode::ret, 0, 0, step.a, count};
      case Opcode::alloc:
        if (pointee_of(item.type.text).empty()) return failure("'alloc' needs a pointer type");
        return {Opcode::alloc, tags_of(pointee_of(item.type.text)), step.dest, step.a};
      case Opcode::set:
        return {Opcode::id, 0, shadow(item.args[0]), step.b};
      case Opcode::get:
        return {Opcode::get, 0, step.dest, shadow(item.dest)};
      case Opcode::speculate:
        return {Opcode::speculate, 0, 0, first_shadow_};
      default:
        return step;
    }
  }

  Step decode_constant(const Item& item, Slot dest) {
    if (item.value.kind == ValueKind::string && !is_one_character(item.value.word.text))
      return failure(quote(item.value.word.text) + " is not one character");
    const Value value = constant_value(item.value, item.type);
    return {Opcode::constant, static_cast<Tags>(value.head), dest,
            static_cast<std::uint32_t>(value.bits), static_cast<std::uint32_t>(value.bits >> 32U)};
  }

  Step decode_call(const Item& item, Slot dest) {
    if (item.funcs.empty()) return failure("'call' needs a function, as in 'call @f'");
    const std::string name = quote_function(item.funcs[0]);
    const auto& callees = routine_.source.unit->callees;
    const auto found = callees.find(item.funcs[0].text);
    if (found == callees.end()) return failure("undefined function " + name);
    const Callee& callee = found->second;
    if (callee.is_repeated) return failure("function " + name + " is defined twice");
    if (item.args.size() != callee.function->parameters.size())
      return wrong_count(name, callee.function->parameters.size(), item);
    return {Opcode::call, accepted_result(item, *callee.function, callee.unit->program.form), dest,
            routines_.of(callee), list_of(item.args)};
  }

  Step decode_phi(const Item& item, Slot dest) {
    if (item.args.size() != item.labels.size())
      return wrong_count("'phi' with " + counted(item.labels.size(), "label"), item.labels.size(),
                         item);
    const std::uint32_t first = size_of(code_.lists);
    code_.lists.push_back(last_labels_ + 1);
    for (std::size_t i = 0; i < item.args.size(); ++i)
      code_.lists.insert(code_.lists.end(), {tag(item.labels[i]), slot(item.args[i])});
    return {Opcode::phi, 0, dest, first, size_of(item.args)};
  }

  /// A label that is missing matters only on the way that leads to it.
  std::uint32_t target(const Item& item, std::size_t position) {
    if (position >= item.labels.size()) {
      add(failure(quote(item.op.text) + " lacks a label"), &item);
    } else if (const auto found = targets_.find(item.labels[position].text);
               found != targets_.end()) {
      return found->second;
    } else {
      add(failure("undefined label " + quote_label(item.labels[position])), &item);
    }
    return size_of(code_.steps) - 1;
  }

  void aim(std::uint32_t index) {
    Step step = code_.steps[index];
    const Item* const item = code_.sites[index].item;
    if (step.opcode == Opcode::jmp || step.opcode == Opcode::br) step.dest = target(*item, 0);
    if (step.opcode == Opcode::br) step.b = target(*item, 1);
    if (step.opcode == Opcode::guard) step.b = target(*item, 0);
    code_.steps[index] = step;
  }

  Code& code_;
  RoutineNumbers& routines_;
  std::uint32_t number_;
  Routine routine_;  // a copy, as the list of routines grows
  const Function& function_;
  Numbers slots_;
  Numbers shadows_;
  Numbers targets_;
  Numbers label_tags_;
  Slot discard_ = 0;  // takes the result of an instruction that has no destination
  Slot last_labels_ = 0;
  Slot first_shadow_ = 0;
  bool has_phi_ = false;
};

}  // namespace

Code decode(const Callee& main) {
  Code code;
  RoutineNumbers routines(code);
  routines.of(main);
  for (std::uint32_t number = 0; number < code.routines.size(); ++number)
    Decoder(code, routines, number).run();
  return code;
}

}  // namespace graph::bril
