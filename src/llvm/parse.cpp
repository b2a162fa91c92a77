#include "llvm/parse.h"

#include <atomic>

#include "llvm/builder.h"
#include "llvm/notation.h"
#include "llvm/recovery.h"
#include "llvm/scanner.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// No complete entity can go on with one of these, so cutting before it changes no parse.
bool starts_entity(std::string_view line) {
  if (line.starts_with("define ") || line.starts_with("declare ")) return true;
  const bool has_sigil = line.starts_with('!') || line.starts_with('@') || line.starts_with('^');
  return has_sigil && line.substr(end_of_name(line, 1)).starts_with(" = ");
}

Draft parse_piece(std::string_view text, Span piece, Depth depth) {
  Draft draft;
  draft.module.text = text;
  draft.module.notation = notation;
  for (const OpcodeInfo& row : opcodes) draft.module.opcodes.add(row.spelling);
  draft.module.opcode_synonyms = {
      {"getelementpointer", static_cast<OpcodeId>(Opcode::getelementptr)}};

  Scanner scanner(text, piece, draft.diagnostics);
  Builder builder(draft, depth);
  Recovery recovery(text.substr(0, piece.end), scanner, builder, draft.diagnostics);
  Parser(scanner, builder, recovery).parse();
  return draft;
}

template <class T>
void append(std::vector<T>& whole, const std::vector<T>& part) {
  whole.insert(whole.end(), part.begin(), part.end());
}

void merge(Draft& whole, Draft part) {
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

// A cut is only a guess: it may fall inside a string or a comment. But then the piece before it
// ends in mid-token, which is an error. So pieces that all parse cleanly were cut rightly, and
// after any error one pass over the whole text decides.
Draft parse(std::string_view text, Depth depth, unsigned threads, Offset piece_size) {
  const std::vector<Span> pieces = split(text, piece_size);
  std::vector<Draft> drafts(pieces.size());
  std::atomic<bool> failed = false;
  parallel_for(pieces.size(), threads, [&](std::size_t index) {
    if (failed) return;
    drafts[index] = parse_piece(text, pieces[index], depth);
    if (drafts[index].diagnostics.has_errors()) failed = true;
  });
  if (failed && pieces.size() > 1) {
    drafts.clear();
    return parse_piece(text, {0, pieces.back().end}, depth);
  }
  for (std::size_t index = 1; index < drafts.size(); ++index)
    merge(drafts[0], std::move(drafts[index]));
  return std::move(drafts[0]);
}

}  // namespace graph::llvm
