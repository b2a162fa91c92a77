// Puts the facts that hold at a block's entry above its code, and those at its exit below.
#include "output/analyses/analyses.h"
#include "output/text/constant_text.h"
#include "passes/dataflow/block_facts.h"
#include "passes/dataflow/too_complex.h"

namespace graph {
namespace {

using dataflow::BlockFacts;

std::string describe_facts(const AnalysisInput& input, BlockFacts& facts, BlockId block,
                           BlockFacts::Side side) {
  constexpr std::size_t most_shown = 100;
  const std::vector<BlockFacts::Item> items = facts.list(block, side, most_shown + 1);
  std::string text;
  for (const auto& [id, constant] : std::span(items).first(std::min(items.size(), most_shown))) {
    const BlockFacts::Subject& subject = facts.subjects()[id];
    text.append(text.empty() ? "" : ", ") +=
        input.module.notation.spell(subject.variable, Scope::local);
    if (subject.block != no_id<BlockId>)
      text += '@' + input.function.blocks[subject.block].label.name.str();
    if (constant.is_known()) text += " = " + spell_constant(constant);
  }
  if (items.size() > most_shown) text += " and more";
  return text.empty() ? "none" : text;
}

/// An instruction that only spells out its constant needs no row.
void annotate_results(const AnalysisInput& input, const BlockFacts& facts,
                      Annotations& annotations) {
  for (const InstructionId id : input.function.instructions.ids()) {
    const Instruction& instruction = input.function.instructions[id];
    const auto operands = input.function.operands_of(instruction);
    const bool is_literal = operands.size() == 1 && !operands[0].is_name() &&
                            input.function.operation_of(id).op == Op::copy;
    if (!instruction.results.empty() && !is_literal && facts.result_of(id).is_known())
      annotations.instructions[id].add_text("= " + spell_constant(facts.result_of(id)));
  }
}

void annotate_question(const AnalysisInput& input, dataflow::Question question,
                       Annotations& annotations) {
  BlockFacts facts(input.module, input.function, input.flow, question);
  // The dead temporaries of all earlier blocks would crowd out what matters.
  facts.keep_only_live();
  const std::string name(dataflow::question_names[static_cast<std::size_t>(question)]);
  const std::string_view doubt = facts.is_doubtful() ? "?" : "";
  for (const BlockId block : input.function.blocks.ids()) {
    for (const BlockFacts::Side side : {BlockFacts::Side::in, BlockFacts::Side::out}) {
      const bool is_entry = side == BlockFacts::Side::in;
      annotations.blocks[block].add_text(
          fmt::format("{} {}{}: {}", name, is_entry ? "in" : "out", doubt,
                      describe_facts(input, facts, block, side)),
          is_entry ? Annotation::Position::before : Annotation::Position::after);
    }
  }
  if (question == dataflow::Question::constants) annotate_results(input, facts, annotations);
}

}  // namespace

void annotate_data_flow(const AnalysisInput& input, Annotations& annotations) {
  for (const dataflow::Question question : input.options.questions)
    dataflow::naming(input.function, [&] { annotate_question(input, question, annotations); });
  if (!input.options.questions.empty() &&
      input.options.questions.back() != dataflow::Question::live)
    annotations.notes.emplace_back("the facts of dead variables are left out");
}

}  // namespace graph
