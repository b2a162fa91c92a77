#include "llvm/syntax/pieces.h"

#include <utility>

#include "llvm/syntax/skim.h"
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

// An error in the first tokens of a piece may be blamed on the entity before it, so the piece
// before a broken one is parsed again too.
bool Pieces::can_merge(std::size_t index) const {
  return index < spans_.size() && sound_[index] &&
         (index + 1 == spans_.size() || sound_[index + 1]);
}

// A cut is only a guess: it may fall inside a string or a comment. But then the piece before it
// ends in mid-token, which is an error. So a sound piece that starts at a right cut also ends at
// one.
Offset Pieces::merge_from(Offset start) {
  while (next_ < spans_.size() && spans_[next_].begin < start) sound_[next_++].reset();
  for (; can_merge(next_) && spans_[next_].begin == start; ++next_) {
    merge(whole_, std::move(*sound_[next_]));
    sound_[next_].reset();
    merged_bytes_ += spans_[next_].size();
    start = spans_[next_].end;
  }
  return start;
}

}  // namespace graph::llvm
