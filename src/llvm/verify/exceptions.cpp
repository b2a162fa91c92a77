#include "llvm/verify/exceptions.h"

#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

bool is_pad(Opcode opcode) {
  return opcode == Opcode::landingpad || opcode == Opcode::catchpad ||
         opcode == Opcode::cleanuppad || opcode == Opcode::catchswitch;
}

/// The opcodes that may give an instruction its first operand, if that is a token.
WordList parents_of(Opcode opcode) {
  switch (opcode) {
    case Opcode::catchpad:
      return "catchswitch";
    case Opcode::catchret:
      return "catchpad";
    case Opcode::cleanupret:
      return "cleanuppad";
    case Opcode::cleanuppad:
    case Opcode::catchswitch:
      return "catchpad cleanuppad none";
    default:
      return "";
  }
}

class ExceptionCheck {
 public:
  ExceptionCheck(const Context& context, FunctionId id)
      : context_(context),
        function_(context.module.functions[id]),
        has_personality_(context.parsed.facts[id].has_personality ||
                         context.parsed.facts[id].has_broken_header),
        pads_(function_.blocks.size(), nullptr) {}

  void check_block(BlockId block) {
    const Instruction* first_other = nullptr;
    for (const InstructionId id : function_.blocks[block].instructions) {
      const Instruction& instruction = function_.instructions[id];
      const Opcode opcode = opcode_of(instruction);
      if (pads_[block] == nullptr && (is_pad(opcode) || opcode == Opcode::invalid))
        pads_[block] = &instruction;
      if (instruction.is_broken) continue;
      if (is_pad(opcode)) check_place(instruction, block, first_other);
      if (is_pad(opcode) || opcode == Opcode::resume) check_personality(instruction);
      if (opcode == Opcode::landingpad || opcode == Opcode::resume) check_exception_type(id);
      if (!parents_of(opcode).empty()) check_parent(instruction);
      if (first_other == nullptr && !instruction.is_phi && !instruction.is_debug_note)
        first_other = &instruction;
    }
  }

  /// For when all the blocks have been checked.
  void check_edge(const Instruction& jump, const Successor& edge, BlockId target) {
    const Instruction* const pad = pads_[target];
    if (jump.is_broken || (pad != nullptr && pad->is_broken)) return;
    const Opcode from = opcode_of(jump);
    const Opcode to = pad == nullptr ? Opcode::invalid : opcode_of(*pad);
    if (edge.kind == EdgeKind::unwind) {
      if (to == Opcode::cleanuppad || to == Opcode::catchswitch ||
          (to == Opcode::landingpad && from == Opcode::invoke))
        return;
      // Many invokes may lead to one block that has lost its pad.
      if (pad == nullptr) pads_[target] = &lost_pad_;
      report_edge(edge, target,
                  from == Opcode::invoke
                      ? "is unwound to, so it must start with a landingpad, a cleanuppad or a "
                        "catchswitch"
                      : "is unwound to, so it must start with a cleanuppad or a catchswitch");
    } else if (from == Opcode::catchswitch) {
      if (to != Opcode::catchpad)
        report_edge(edge, target, "is a handler, so it must start with a catchpad");
      else if (const Instruction* parent = parent_of(*pad);
               parent != nullptr && parent != &jump && opcode_of(*parent) == Opcode::catchswitch)
        report_edge(edge, target, "starts with a catchpad within another catchswitch");
    } else if (pad != nullptr) {
      report_edge(edge, target,
                  fmt::format("starts with a {}, so only {} may lead to it", info(to).spelling,
                              to == Opcode::catchpad ? "its catchswitch" : "an 'unwind' edge"));
    }
  }

 private:
  static std::string_view name_of(const Instruction& instruction) {
    return info(opcode_of(instruction)).spelling;
  }

  [[nodiscard]] const Instruction* parent_of(const Instruction& instruction) const {
    return definer_of(function_, instruction.operands.first);
  }

  void report_edge(const Successor& edge, BlockId target, std::string_view complaint) {
    context_.report
        .error("unwind-edge", edge.target.span, "block {} {}", quote_local(edge.target.name),
               complaint)
        .add_note(function_.blocks[target].label.span, "the block starts here");
  }

  void check_place(const Instruction& pad, BlockId block, const Instruction* first_other) {
    if (first_other != nullptr)
      context_.report
          .error("misplaced-pad", pad.span, "a {} must be at the top of its block, after the phis",
                 name_of(pad))
          .add_note(Span::at(first_other->span.begin), "move it above this instruction");
    else if (block == entry_block)
      context_.report.error("misplaced-pad", pad.span, "a {} cannot be in the entry block",
                            name_of(pad));
  }

  void check_personality(const Instruction& instruction) {
    if (std::exchange(has_personality_, true)) return;
    context_.report
        .error("missing-personality", instruction.span,
               "a {} needs a function with a personality, such as 'personality ptr "
               "@__gxx_personality_v0'",
               name_of(instruction))
        .add_note(Span::at(function_.header.end - 1), "add it before this brace");
  }

  void check_exception_type(InstructionId id) {
    const Instruction& instruction = function_.instructions[id];
    const StatedType type = opcode_of(instruction) == Opcode::landingpad
                                ? function_.types->instructions[id]
                                : function_.types->operands[instruction.operands.back()];
    if (exception_type_.span.empty()) exception_type_ = type;
    const Releases seen_by = context_.types.difference(type.id, exception_type_.id);
    if (!seen_by || std::exchange(has_two_types_, true)) return;
    context_.report
        .refusal(seen_by & since(4), "type-mismatch", type.span,
                 "this exception is {}, but an earlier one in the function is {}",
                 context_.spell(type.id), context_.spell(exception_type_.id))
        .add_note(exception_type_.span, "the earlier one is here");
  }

  void check_parent(const Instruction& instruction) {
    const Operand& operand = function_.operand(instruction.operands.first);
    const Instruction* const parent = parent_of(instruction);
    // Other rules report a name that is undefined, and a value that is no token.
    if (parent != nullptr ? parent->is_broken || info(opcode_of(*parent)).yields != Yields::token
                          : operand.kind != OperandKind::null)
      return;
    const WordList allowed = parents_of(opcode_of(instruction));
    if (contains(allowed, parent != nullptr ? name_of(*parent) : "none")) return;
    Diagnostic& fault = context_.report.error(
        "wrong-parent", operand.mention.span, "a {} needs the result of a {} here",
        name_of(instruction),
        contains(allowed, "none") ? "catchpad or a cleanuppad, or 'none'," : allowed);
    if (parent != nullptr) fault.add_note(parent->span, "defined here");
  }

  const Context& context_;
  const Function& function_;
  bool has_personality_;
  IdVector<BlockId, const Instruction*> pads_;  // or an instruction that could not be read
  const Instruction lost_pad_ = {.span = {}, .is_broken = true};
  StatedType exception_type_;
  bool has_two_types_ = false;
};

}  // namespace

void check_exceptions(const Context& context, FunctionId id, const Flow& flow) {
  const Function& function = context.module.functions[id];
  ExceptionCheck check(context, id);
  for (const BlockId block : function.blocks.ids()) check.check_block(block);
  for (const Block& block : function.blocks)
    for (const SuccessorId edge : block.successors)
      if (flow.targets[edge] != no_id<BlockId> && !function.successors[edge].is_next)
        check.check_edge(function.instructions[block.instructions.back()],
                         function.successors[edge], flow.targets[edge]);
}

void check_clauses(const Context& context, const Site& site) {
  // An old landingpad has its personality as its first operand.
  auto operand = site.operands.begin();
  bool has_clause = false;
  for (const Word& word : site.words) {
    if (word.kind != WordKind::clause) continue;
    has_clause = true;
    const std::string_view clause = context.text(word.span);
    while (operand != site.operands.end() && operand->span.begin < word.span.end) ++operand;
    if (clause == "cleanup" || operand == site.operands.end()) continue;
    const bool is_catch = clause == "catch";
    const TypeKind kind = context.types.kind(operand->type);
    if (kind == (is_catch ? TypeKind::pointer : TypeKind::array) &&
        operand->kind != OperandKind::local)
      continue;
    const bool is_tolerated = !is_catch && kind == TypeKind::pointer;
    context.report.refusal(is_tolerated ? since(20) : all_releases, "landingpad-clause",
                           operand->span_with_type(), "'{}' takes a constant {}", clause,
                           is_catch ? "pointer" : "array of pointers");
    return;
  }
  if (!has_clause)
    context.report.error("landingpad-clause", Span::at(site.span.end),
                         "a landingpad needs 'cleanup', 'catch' or 'filter'");
}

}  // namespace graph::llvm
