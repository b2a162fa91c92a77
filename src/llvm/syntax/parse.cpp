#include "llvm/syntax/parse.h"

#include <atomic>
#include <list>
#include <memory>
#include <mutex>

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

/// The start of an entity that follows a line end in the `size` bytes at `from`, or else 0.
Offset first_cut(std::string_view text, std::size_t from, std::size_t size) {
  const std::string_view searched = text.substr(0, from + size);
  for (; (from = searched.find('\n', from)) != std::string_view::npos; ++from)
    if (starts_entity(text.substr(from + 1))) return static_cast<Offset>(from + 1);
  return 0;
}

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

/// One piece is too short to fill a cache, so a thread takes over the cache of an earlier piece.
class CachePool {
 public:
  /// Lends a cache for the time of a call.
  template <class Use>
  void lend(Use use) {
    std::list<StatementCache> lent;
    {
      const std::lock_guard lock(mutex_);
      if (idle_.empty()) idle_.emplace_back();
      lent.splice(lent.end(), idle_, idle_.begin());
    }
    use(lent.front());
    const std::lock_guard lock(mutex_);
    idle_.splice(idle_.begin(), lent);
  }

  [[nodiscard]] std::size_t hits() const {
    std::size_t sum = 0;
    for (const StatementCache& cache : idle_) sum += cache.hits();
    return sum;
  }

 private:
  std::mutex mutex_;
  std::list<StatementCache> idle_;
};

/// Stops at the first error, and then returns false.
bool parse_piece(ParsedModule& parsed, Span piece, const Wanted& wanted, StatementCache* cache) {
  try {
    Scanner scanner(parsed.module.text, piece, parsed.diagnostics, cache);
    Builder builder(parsed, wanted, cache);
    const bool is_parsed = Parser(scanner, builder, nullptr).parse() == 0;
    builder.note(Construct::block_comment, scanner.first_block_comment());
    return is_parsed && !parsed.diagnostics.has_errors();
  } catch (const TooDeep&) {
    return false;
  }
}

}  // namespace

// This is the first to touch most of a mapped file, which takes long enough to share among threads.
std::vector<Span> split(std::string_view text, Offset piece_size, unsigned threads) {
  std::vector<Offset> cuts(text.size() / piece_size);
  parallel_for(cuts.size(), threads, [&](std::size_t index) {
    cuts[index] = first_cut(text, (index + 1) * piece_size, piece_size);
  });
  std::vector<Span> pieces;
  Offset begin = 0;
  for (const Offset cut : cuts)
    if (cut != 0) pieces.push_back({std::exchange(begin, cut), cut});
  pieces.push_back({begin, static_cast<Offset>(text.size())});
  return pieces;
}

// A cut is only a guess: it may fall inside a string or a comment. But then the piece before it
// ends in mid-token, which is an error. So pieces that all parse cleanly were cut rightly.
std::optional<ParallelParse> parse_in_parallel(std::string_view text, Parts parts,
                                               const ParallelOptions& options) {
  const std::vector<Span> pieces = split(text, options.piece_size, options.threads);
  ParsedModule whole = empty_module(text, parts);
  CachePool pool;
  std::atomic<bool> failed = false;
  parallel_in_slots(pieces.size(), options.threads, [&](std::size_t index, OrderedSlot slot) {
    if (failed) return;
    const auto piece = std::make_shared<ParsedModule>(empty_piece(text, parts));
    pool.lend([&](StatementCache& cache) {
      if (!parse_piece(*piece, pieces[index], options.wanted,
                       options.caches_statements ? &cache : nullptr))
        failed = true;
    });
    slot.then([&whole, piece] { merge(whole, std::move(*piece)); });
  });
  if (failed) return std::nullopt;
  return ParallelParse{std::move(whole), pool.hits()};
}

ParsedModule parse_with_recovery(std::string_view text, Parts parts) {
  return parse_masked(text, text, parts);
}

ParsedModule parse_masked(std::string_view text, std::string_view masked, Parts parts) {
  ParsedModule parsed = empty_module(text, parts);
  try {
    Scanner scanner(masked, {0, static_cast<Offset>(text.size())}, parsed.diagnostics);
    const Wanted all;
    Builder builder(parsed, all, nullptr);
    Recovery recovery(text, scanner, builder, parsed.diagnostics);
    Parser(scanner, builder, &recovery).parse();
    builder.note(Construct::block_comment, scanner.first_block_comment());
  } catch (const TooDeep& limit) {
    parsed = empty_module(text, parts);
    parsed.diagnostics.error("too-deep", limit.bracket, "brackets may nest {} deep at most",
                             max_nesting);
  }
  return parsed;
}

ParsedModule parse(std::string_view text, Parts parts, const ParallelOptions& options) {
  std::optional<ParallelParse> result = parse_in_parallel(text, parts, options);
  return result ? std::move(result->parsed) : parse_with_recovery(text, parts);
}

}  // namespace graph::llvm
