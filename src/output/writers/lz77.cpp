#include "output/writers/lz77.h"

#include <algorithm>
#include <bit>
#include <string_view>

namespace graph {
namespace {

/// A shorter stretch is often a common idiom, whose last use would lead away from the matching
/// place in the previous sequence.
constexpr std::size_t hashed_symbols = 8;

/// A match at the same distance as the last one is cheap to write, so it pays even if it is short.
constexpr std::size_t shortest_repeat = 3;

/// Writes five bits to a digit, lowest first. A digit of 32 or more says that another follows.
void put_varint(std::size_t number, std::string& out) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (; number >= 32; number /= 32) out += digits[32 + number % 32];
  out += digits[number];
}

}  // namespace

std::size_t& Lz77Encoder::slot_of(std::size_t position) {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < hashed_symbols; i += 2)
    hash = (hash + history_[position + i] + (std::uint64_t{history_[position + i + 1]} << 20U)) *
           0x9E37'79B9'7F4A'7C15U;
  return latest_[static_cast<std::size_t>(hash >> 32U) & (latest_.size() - 1)];
}

void Lz77Encoder::index_up_to(std::size_t end) {
  for (; indexed_ < end; ++indexed_) slot_of(indexed_) = indexed_;
}

Lz77Encoder::Match Lz77Encoder::match_at(std::size_t position, std::size_t distance) const {
  if (distance == 0) return {};
  const std::span<const std::uint32_t> rest = std::span(history_).subspan(position);
  const auto end = std::mismatch(rest.begin(), rest.end(), &history_[position - distance]).first;
  return {static_cast<std::size_t>(end - rest.begin()), distance};
}

/// The length is 0 if no match is worth writing.
Lz77Encoder::Match Lz77Encoder::find_match(std::size_t position) {
  Match best = match_at(position, distance_);
  if (best.length < shortest_repeat) best = {};
  if (position + hashed_symbols > history_.size()) return best;
  index_up_to(position);
  const Match other = match_at(position, position - slot_of(position));
  return other.length >= best.length + hashed_symbols ? other : best;
}

void Lz77Encoder::put_run(std::size_t first_literal, std::size_t position, Match match,
                          std::string& out) {
  put_varint(position - first_literal, out);
  for (std::size_t i = first_literal; i < position; ++i) put_varint(history_[i], out);
  const bool has_distance = match.length > 0 && match.distance != distance_;
  put_varint(2 * match.length + (has_distance ? 1 : 0), out);
  if (!has_distance) return;
  put_varint(match.distance, out);
  distance_ = match.distance;
}

void Lz77Encoder::encode(std::span<const std::uint32_t> symbols, std::string& out) {
  std::size_t position = history_.size();
  history_.insert(history_.end(), symbols.begin(), symbols.end());
  if (latest_.size() < symbols.size()) {
    latest_.assign(std::bit_ceil(2 * symbols.size()), 0);
    indexed_ = 0;
  }
  std::size_t first_literal = position;
  while (position < history_.size()) {
    const Match match = find_match(position);
    if (match.length == 0) {
      ++position;
      continue;
    }
    put_run(first_literal, position, match, out);
    first_literal = position += match.length;
  }
  if (first_literal < position) put_run(first_literal, position, {}, out);
}

}  // namespace graph
