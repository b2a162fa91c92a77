#include "fuzz/llvm_parses.h"

#include "fuzz/promises.h"
#include "llvm/numbering.h"
#include "llvm/syntax/parse.h"

namespace graph::fuzz {
namespace {

std::string describe(Span span) { return fmt::format("{}-{}", span.begin, span.end); }

std::string describe(const Mention& mention) {
  return (mention.name.is_text() ? "'" : "") + mention.name.str() + "@" + describe(mention.span);
}

std::string describe(const Function& function, const Instruction& instruction) {
  std::string text = fmt::format("  {} {} = {} {:d}{:d}{:d}{:d}", describe(instruction.span),
                                 describe(instruction.result), index_of(instruction.opcode),
                                 instruction.is_terminator, instruction.is_call,
                                 instruction.is_debug_note, instruction.is_broken);
  for (const Operand& operand : function.operands[instruction.operands])
    text += fmt::format(", {} {} {}", describe(operand.mention), static_cast<int>(operand.scope),
                        static_cast<int>(operand.use));
  return text + "\n";
}

std::string describe_body(const Function& function) {
  std::string text;
  for (const Mention& parameter : function.parameters) text += describe(parameter) + "\n";
  for (const Block& block : function.blocks) {
    text += describe(block.label) + ":\n";
    for (const Instruction& instruction : function.instructions[block.instructions])
      text += describe(function, instruction);
    for (const Successor& successor : function.successors[block.successors])
      text += fmt::format("  -> {} {} {}\n", describe(successor.target), name_of(successor.kind),
                          describe(successor.case_value));
  }
  return text;
}

std::string describe(llvm::ParsedModule parsed, Depth depth, const Wanted& wanted) {
  llvm::assign_numbers(parsed, depth);
  std::string text;
  for (const Global& global : parsed.module.globals)
    text += fmt::format("{} {} {} {} {}\n", describe(global.mention), static_cast<int>(global.kind),
                        describe(global.type), global.target.str(), index_of(global.body));
  for (const FunctionId id : parsed.module.functions.ids()) {
    const Function& function = parsed.module.functions[id];
    text += describe(function.span) + " " + describe(function.header) + "\n";
    if (wanted && !wanted(function.mention.name)) continue;
    text += describe_body(function);
    for (const llvm::Allocation& allocation : parsed.facts[id].allocations)
      text += "local of type " + describe(allocation.type) + "\n";
  }
  for (const Mention& definition : parsed.metadata_definitions) text += describe(definition) + "\n";
  parsed.diagnostics.sort();
  for (const Diagnostic& fault : parsed.diagnostics.all())
    text += describe(fault.span) + " " + fault.message + "\n";
  return text;
}

void require_same(const std::string& careful, const std::string& other, std::string_view way) {
  if (careful != other)
    require(false, fmt::format("a parse {} gives what one with care does", way),
            careful + "but found:\n" + other);
}

}  // namespace

void compare_parses(std::string_view text, Depth depth) {
  llvm::ParsedModule parsed = llvm::parse_with_care(text, depth);
  const bool is_sound = !parsed.diagnostics.has_errors();
  const std::string careful = describe(std::move(parsed), depth, {});
  require_same(careful, describe(llvm::parse(text, depth, 1), depth, {}), "in haste");
  require_same(careful, describe(llvm::parse(text, depth, 1, 1), depth, {}), "in pieces");

  // An error in a body that is left out goes unseen.
  if (!is_sound || depth == Depth::rules) return;
  const Wanted some = [](Name name) { return !name.is_text() || name.text().size() % 2 == 0; };
  require_same(describe(llvm::parse_with_care(text, depth), depth, some),
               describe(llvm::parse(text, depth, 1, 1, some), depth, some), "of some bodies");
}

}  // namespace graph::fuzz
