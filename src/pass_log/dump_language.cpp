#include "pass_log/dump_language.h"

#include "gimple/read.h"
#include "llvm/read.h"
#include "mir/read.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

/// The numbers of attribute groups shift from dump to dump, so only the presence of a group counts.
void count_attribute_groups(Listing& listing) {
  for (const InstructionId id : listing.lines.ids()) {
    const Instruction& instruction = listing.function.instructions[id];
    if (instruction.is_call &&
        slice(listing.module.text, instruction.span).find(") #") != std::string_view::npos)
      listing.lines[id].shape = hash_with(listing.lines[id].shape, '#');
  }
}

/// A global that has no name is numbered anew when any global before it is deleted, so all such
/// globals count as the same.
void forget_numbers_of_globals(Function& function) {
  for (Operand& operand : *function.operands)
    if (operand.kind == OperandKind::global && operand.mention.name.is_number())
      operand.mention.name = Name(0U);
}

Reading read_llvm_dump(const Source& source, Parts parts) {
  Reading reading = llvm::read(source, parts, 1);
  for (Function& function : reading.module.functions) forget_numbers_of_globals(function);
  return reading;
}

/// Whether two texts are equal but for the numbers of attribute groups and of metadata. LLVM
/// numbers those differently in the dump of a function and in that of its module.
bool is_renumbering(std::string_view before, std::string_view after) {
  bool is_in_string = false;
  std::size_t j = 0;
  for (std::size_t i = 0; i < before.size();) {
    const char c = before[i++];
    if (j == after.size() || c != after[j++]) return false;
    is_in_string = is_in_string != (c == '"');
    if ((c != '#' && c != '!') || is_in_string) continue;
    while (i < before.size() && is_digit(before[i])) ++i;
    while (j < after.size() && is_digit(after[j])) ++j;
  }
  return j == after.size();
}

}  // namespace

const DumpLanguage llvm_dumps{"llvm", read_llvm_dump, count_attribute_groups, is_renumbering};
const DumpLanguage mir_dumps{"mir", mir::read};
const DumpLanguage gimple_dumps{"gimple", gimple::read};

}  // namespace graph::pass_log
