#include "llvm/numbering.h"

#include <algorithm>
#include <mutex>

#include "ast/name_table.h"
#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

/// Decides whether a call with no name is void, where its type alone does not say.
class CallJudge {
 public:
  explicit CallJudge(const ParsedModule& parsed)
      : parsed_(parsed),
        types_(parsed.module.types),
        bodies_(parsed.module.type_definitions.size()) {
    for (const TypeDefinition& type : parsed.module.type_definitions)
      bodies_.add(type.mention.name, resolve(type.body));
  }

  [[nodiscard]] bool yields(const UnclearCall& call) const {
    const TypeId type = resolve(call.type);
    if (is_void_function(type)) return false;
    if (types_.kind(type) != TypeKind::pointer ||
        !is_void_function(resolve(types_.first_part(type))))
      return true;

    // `call void ()* @f()` was void up to 3.6, and has returned a function pointer since.
    if (!parsed_.wanted_releases.includes(only(Releases::oldest))) return true;
    std::call_once(names_globals_, [&] { global_names_ = name_globals(parsed_.module); });
    const GlobalId callee = global_names_.find(call.callee);
    if (callee == no_id<GlobalId> || parsed_.module.globals[callee].kind != GlobalKind::function)
      return !parsed_.may_predate_explicit_types();
    return parsed_.global_facts[callee].returns_value;
  }

 private:
  /// Looks through `%T`. A name for anything but a struct is defined before its uses.
  [[nodiscard]] TypeId resolve(TypeId type) const {
    const TypeId body =
        types_.kind(type) == TypeKind::named ? bodies_.find(types_[type].name) : no_id<TypeId>;
    return body == no_id<TypeId> ? type : body;
  }

  [[nodiscard]] bool is_void_function(TypeId type) const {
    return types_.kind(type) == TypeKind::function && types_.first_part(type) == void_type;
  }

  const ParsedModule& parsed_;
  const TypeTable& types_;
  NameTable<TypeId> bodies_;
  mutable std::once_flag names_globals_;  // few modules need it
  mutable NameTable<GlobalId> global_names_{0};
};

/// One run of numbers: a function's, or the module's for its globals.
class Counter {
 public:
  /// Checks the order if there is somewhere to keep what is wrong.
  explicit Counter(std::vector<WrongNumber>* wrong) : wrong_(wrong) {}

  /// Only some releases refuse a gap.
  void count(Mention& definition, std::string_view noun, Releases refuse_gaps = until(17)) {
    if (definition.name.is_text()) return;
    if (definition.name.empty())
      definition.name = Name(next_);
    else if (!std::exchange(is_guess_, false) && definition.name.number() != next_)
      object(definition, next_, definition.name.number() > next_ ? refuse_gaps : all_releases);
    last_ = definition;
    last_noun_ = noun;
    next_ = std::min(definition.name.number() + 1, Name::max_number);
  }

  void object(const Mention& definition, std::uint32_t expected, Releases refused_by) {
    if (wrong_ != nullptr) wrong_->push_back({definition, expected, last_, last_noun_, refused_by});
  }

  /// Broken text may or may not have taken a number, so the next written one is believed.
  void lose_count() { is_guess_ = true; }

  [[nodiscard]] std::uint32_t next() const { return next_; }

 private:
  std::vector<WrongNumber>* wrong_;
  std::uint32_t next_ = 0;
  Mention last_;
  std::string_view last_noun_;
  bool is_guess_ = false;
};

/// Before LLVM 9, `7:` defined the name "7", which `%"7"` reached, and took no number.
Name as_old_label(const Mention& label, std::string_view text) {
  if (!label.name.is_number()) return label.name;
  return Name(slice(text, {label.span.begin, end_of_name(text, label.span.begin)}));
}

/// Whether the function jumps to a `%"7"` that only `7:` can be, or is old and jumps to no number.
bool has_old_labels(const Function& function, const ParsedModule& parsed) {
  if (!(parsed.wanted_releases & until(8))) return false;
  const auto any_jump = [&](auto test) {
    return std::any_of(function.successors.begin(), function.successors.end(),
                       [&](const Successor& jump) { return test(jump.target.name); });
  };
  if (!any_jump([](Name name) { return is_number(name.text()); }))
    return parsed.uses(Construct::implied_pointee) &&
           !any_jump([](Name name) { return name.is_number(); });

  NameTable<BlockId> labels(function.blocks.size());
  for (const bool quoted : {true, false})
    for (const BlockId id : function.blocks.ids())
      if (const Mention& label = function.blocks[id].label; label.name.is_text() == quoted)
        labels.add(as_old_label(label, parsed.module.text), id);
  return any_jump([&](Name name) {
    const BlockId id = name.is_text() ? labels.find(name) : no_id<BlockId>;
    return id != no_id<BlockId> && function.blocks[id].label.name.is_number();
  });
}

void number_parameters(Function& function, Counter& counter) {
  std::uint32_t numbered = 0;
  for (const DefinitionId id : function.parameters) {
    Mention& parameter = function.definitions[id];
    // Up to LLVM 17, nameless parameters do not count here: in `(i32, i32 %0)` the %0 is really %1.
    if (parameter.name.is_number() && numbered++ != counter.next()) {
      const bool is_old_style = parameter.name.number() == numbered - 1;
      if (is_old_style) counter.object(parameter, counter.next(), since(18));
      if (is_old_style)
        parameter.name = Name(counter.next());
      else if (parameter.name.number() == counter.next())
        counter.object(parameter, numbered - 1, until(17));
    }
    counter.count(parameter, "parameter here");
  }
}

void number_function(Function& function, FunctionFacts& facts, const CallJudge& judge,
                     bool verifies) {
  Counter counter(verifies ? &facts.wrong_numbers : nullptr);
  number_parameters(function, counter);
  if (facts.has_broken_header) counter.lose_count();
  auto unclear = facts.unclear_calls.begin();
  for (Block& block : function.blocks) {
    counter.count(block.label, &block == &function.blocks.front()
                                   ? "entry block; a label such as 'entry:' would free it"
                                   : "block that starts here");
    for (const InstructionId id : block.instructions) {
      Instruction& instruction = function.instructions[id];
      if (instruction.is_broken && !function.first_result(instruction).name.is_text())
        counter.lose_count();
      if (unclear != facts.unclear_calls.end() && unclear->instruction == id &&
          !judge.yields(*unclear++))
        instruction.results.last = instruction.results.first;
      for (const DefinitionId result : instruction.results)
        counter.count(function.definitions[result], "result here");
    }
  }
}

}  // namespace

bool lacks_signs_of_age(const ParsedModule& parsed) {
  const auto has_doubtful_call = [](const FunctionFacts& facts) {
    return !facts.unclear_calls.empty();
  };
  const auto has_doubtful_label = [](const Function& function) {
    return std::any_of(function.blocks.begin(), function.blocks.end(),
                       [](const Block& block) { return block.label.name.is_number(); }) &&
           std::none_of(function.successors.begin(), function.successors.end(),
                        [](const Successor& jump) { return jump.target.name.is_number(); });
  };
  const auto& functions = parsed.module.functions;
  return (parsed.may_predate_explicit_types() &&
          std::any_of(parsed.facts.begin(), parsed.facts.end(), has_doubtful_call)) ||
         (!parsed.uses(Construct::implied_pointee) &&
          std::any_of(functions.begin(), functions.end(), has_doubtful_label));
}

void assign_numbers(ParsedModule& parsed, unsigned threads) {
  Module& module = parsed.module;
  const bool verifies = module.parts.has(Part::verification);
  // A syntax error may have hidden a global.
  Counter globals(verifies && !parsed.diagnostics.has_errors() ? &parsed.wrong_numbers : nullptr);
  for (Global& global : module.globals) {
    globals.count(global.mention, "global here", until(18));
    if (global.body != no_id<FunctionId>) module.functions[global.body].mention = global.mention;
  }
  const CallJudge judge(parsed);
  parallel_for(module.functions.size(), threads, [&](std::size_t index) {
    const auto id = id_at<FunctionId>(index);
    Function& function = module.functions[id];
    if (has_old_labels(function, parsed))
      for (Block& block : function.blocks)
        block.label.name = as_old_label(block.label, module.text);
    number_function(function, parsed.facts[id], judge, verifies);
  });
}

}  // namespace graph::llvm
