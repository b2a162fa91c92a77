#include "llvm/syntax/parse.h"

#include <atomic>
#include <memory>

#include "llvm/notation.h"
#include "llvm/recovery/recovery.h"
#include "llvm/syntax/builder.h"
#include "llvm/syntax/scanner.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// No complete entity can go on with one of these, so cutting before it changes no parse.
bool starts_entity(std::string_view line) {
  if (line.starts_with("define ") || line.starts_with("declare ")) return true;
  const bool has_sigil = line.starts_with('!') || line.starts_with('@') || line.starts_with('^');
  return has_sigil && line.substr(end_of_name(line, 1)).starts_with(" = ");
}

Draft empty_draft(std::string_view text) {
  Draft draft;
  draft.module.text = text;
  draft.module.notation = notation;
  for (const OpcodeInfo& row : opcodes) draft.module.opcodes.add(row.spelling);
  draft.module.opcode_synonyms = {
      {"getelementpointer", static_cast<OpcodeId>(Opcode::getelementptr)}};
  return draft;
}

/// What is recorded cannot be passed over: `check` looks at every word, and remarks are in the
/// metadata.
Joining joining_for(Depth depth) {
  if (depth == Depth::rules) return Joining::none;
  if (depth == Depth::remarks) return Joining::phrases;
  return depth == Depth::operands ? Joining::metadata : Joining::operands;
}

enum class Pace : std::uint8_t { hasty, careful };

/// False if the piece has an error. The tokens come from `scanned`, and their spellings from the
/// draft's text.
bool parse_piece(Draft& draft, std::string_view scanned, Span piece, Depth depth, Pace pace,
                 const Wanted& wanted) {
  const std::string_view text = draft.module.text;
  try {
    Scanner scanner(scanned, piece, draft.diagnostics,
                    pace == Pace::hasty ? joining_for(depth) : Joining::none);
    Builder builder(draft, depth, wanted);
    Recovery recovery(text.substr(0, piece.end), scanner, builder, draft.diagnostics);
    Parser parser(scanner, builder, pace == Pace::careful ? &recovery : nullptr);
    return parser.parse() == 0 && !draft.diagnostics.has_errors();
  } catch (const TooDeep& limit) {
    draft = empty_draft(text);
    draft.diagnostics.error("too-deep", limit.bracket, "brackets may nest {} deep at most",
                            max_nesting);
    return false;
  }
}

template <class T>
void append(std::vector<T>& whole, const std::vector<T>& part) {
  whole.insert(whole.end(), part.begin(), part.end());
}

void merge(Draft& whole, Draft& part) {
  const std::uint32_t earlier_functions = index_of(whole.module.functions.next_id());
  for (Global global : part.module.globals) {
    if (global.body != no_id<FunctionId>)
      global.body = id_at<FunctionId>(index_of(global.body) + earlier_functions);
    whole.module.globals.add(global);
  }
  for (Function& function : part.module.functions) whole.module.functions.add(std::move(function));
  for (FunctionFacts& facts : part.facts) whole.facts.add(std::move(facts));
  for (const bool returns_value : part.returns_value) whole.returns_value.add(returns_value);
  whole.module.contents.merge(part.module.contents);
  whole.module.strings.take(part.module.strings);
  whole.diagnostics.add_all(part.diagnostics.all());
  whole.has_old_pointers = whole.has_old_pointers || part.has_old_pointers;
  whole.has_explicit_types = whole.has_explicit_types || part.has_explicit_types;
  append(whole.types, part.types);
  append(whole.global_uses, part.global_uses);
  append(whole.type_uses, part.type_uses);
  append(whole.metadata_uses, part.metadata_uses);
  append(whole.metadata_definitions, part.metadata_definitions);
}

}  // namespace

std::vector<Span> split(std::string_view text, Offset piece_size) {
  std::vector<Span> pieces;
  Offset begin = 0;
  for (std::size_t end = text.find('\n', piece_size); end != std::string_view::npos;) {
    const auto line = static_cast<Offset>(end + 1);
    const bool cut = starts_entity(text.substr(line));
    if (cut) pieces.push_back({std::exchange(begin, line), line});
    end = text.find('\n', cut ? std::size_t{line} + piece_size : line);
  }
  pieces.push_back({begin, static_cast<Offset>(text.size())});
  return pieces;
}

Draft parse_with_care(std::string_view text, Depth depth) {
  return parse_masked(text, text, depth);
}

Draft parse_masked(std::string_view text, std::string_view masked, Depth depth) {
  Draft draft = empty_draft(text);
  parse_piece(draft, masked, {0, static_cast<Offset>(text.size())}, depth, Pace::careful, {});
  return draft;
}

// A cut is only a guess: it may fall inside a string or a comment. But then the piece before it
// ends in mid-token, which is an error. So pieces that all parse cleanly were cut rightly.
std::optional<Draft> parse_in_haste(std::string_view text, Depth depth, unsigned threads,
                                    Offset piece_size, const Wanted& wanted) {
  const std::vector<Span> pieces = split(text, piece_size);
  Draft whole = empty_draft(text);
  std::atomic<bool> failed = false;
  parallel_in_slots(pieces.size(), threads, [&](std::size_t index, OrderedSlot slot) {
    if (failed) return;
    const auto part = std::make_shared<Draft>();
    part->module.text = text;
    if (!parse_piece(*part, text, pieces[index], depth, Pace::hasty, wanted)) failed = true;
    slot.then([&whole, part] { merge(whole, *part); });
  });
  if (failed) return std::nullopt;
  return whole;
}

Draft parse(std::string_view text, Depth depth, unsigned threads, Offset piece_size,
            const Wanted& wanted) {
  std::optional<Draft> draft = parse_in_haste(text, depth, threads, piece_size, wanted);
  return draft ? std::move(*draft) : parse_with_care(text, depth);
}

}  // namespace graph::llvm
