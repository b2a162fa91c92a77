#include "llvm/syntax/parse.h"

#include <memory>

#include "llvm/notation.h"
#include "llvm/recovery/recovery.h"
#include "llvm/syntax/builder.h"
#include "llvm/syntax/pieces.h"
#include "llvm/syntax/scanner.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

ParsedModule empty_piece(std::string_view text, Parts parts) {
  ParsedModule parsed;
  parsed.module = Module(parts);
  parsed.module.text = text;
  return parsed;
}

ParsedModule empty_module(std::string_view text, Parts parts) {
  ParsedModule parsed = empty_piece(text, parts);
  parsed.module.notation = notation;
  for (const OpcodeInfo& row : opcodes) {
    const OpcodeId id = parsed.module.opcodes.add(row.spelling);
    if (!row.course_spelling.empty() && row.course_spelling != row.spelling)
      parsed.module.opcode_synonyms.emplace_back(row.course_spelling, id);
  }
  return parsed;
}

/// Stops at the first error, and then returns false.
bool parse_piece(ParsedModule& parsed, Span piece, const Wanted& wanted, StatementCache& cache) {
  try {
    Scanner scanner(parsed.module.text, piece, parsed.diagnostics, &cache);
    Builder builder(parsed, wanted, &cache);
    const bool is_parsed = Parser(scanner, builder, nullptr).parse() == 0;
    builder.note(Construct::block_comment, scanner.first_block_comment());
    return is_parsed && !parsed.diagnostics.has_errors();
  } catch (const TooDeep&) {
    return false;
  }
}

/// Parses from `start` to the end with recovery, but skips the pieces that are known to be sound.
void parse_rest(ParsedModule& parsed, std::string_view masked, Offset start, Pieces& pieces) {
  const std::string_view text = parsed.module.text;
  try {
    Scanner scanner(masked, {start, static_cast<Offset>(text.size())}, parsed.diagnostics);
    const Wanted all;
    Builder builder(parsed, all, nullptr);
    Recovery recovery(text, scanner, builder, parsed.diagnostics, pieces);
    Parser(scanner, builder, &recovery).parse();
    builder.note(Construct::block_comment, scanner.first_block_comment());
  } catch (const TooDeep& limit) {
    parsed = empty_module(text, parsed.module.parts);
    parsed.diagnostics.error("too-deep", limit.bracket, "brackets may nest {} deep at most",
                             max_nesting);
  }
  parsed.reparsed_bytes = text.size() - pieces.merged_bytes();
}

}  // namespace

ParsedModule parse(std::string_view text, Parts parts, const ParallelOptions& options) {
  ParsedModule whole = empty_module(text, parts);
  Pieces pieces(whole, split(text, options.piece_size, options.threads));
  StatementCache cache(text.size());
  Offset merged_up_to = 0;
  parallel_in_slots(pieces.spans().size(), options.threads,
                    [&](std::size_t index, OrderedSlot slot) {
                      const auto piece = std::make_shared<ParsedModule>(empty_piece(text, parts));
                      if (!parse_piece(*piece, pieces.spans()[index], options.wanted, cache))
                        return;
                      slot.then([&, index, piece] {
                        pieces.add_sound(index, piece);
                        merged_up_to = pieces.merge_from(merged_up_to);
                      });
                    });
  if (merged_up_to < text.size()) parse_rest(whole, text, merged_up_to, pieces);
  return whole;
}

ParsedModule parse_with_recovery(std::string_view text, Parts parts) {
  return parse_masked(text, text, parts);
}

ParsedModule parse_masked(std::string_view text, std::string_view masked, Parts parts) {
  ParsedModule parsed = empty_module(text, parts);
  Pieces none(parsed, {});
  parse_rest(parsed, masked, 0, none);
  return parsed;
}

}  // namespace graph::llvm
