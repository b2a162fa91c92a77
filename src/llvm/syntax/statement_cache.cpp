#include "llvm/syntax/statement_cache.h"

#include <algorithm>
#include <bit>

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// The table never grows, and is at most half full. So a text whose lines all differ cannot fill
/// memory for nothing.
std::size_t slot_count_for(std::size_t text_size) {
  constexpr std::size_t most_slots = 32768;
  constexpr std::size_t short_line = 16;
  return std::min(std::bit_ceil(2 + text_size / short_line), most_slots);
}

LineShape::Extent extent_of(const Statement& statement) {
  const Statement::Kind kind = statement.head.kind;
  if (kind == Statement::Kind::metadata_definition) return LineShape::Extent::up_to_bracket;
  return kind == Statement::Kind::header ? LineShape::Extent::header : LineShape::Extent::statement;
}

/// The end of the line's last token, or 0 if the line has a metadata node that is not closed.
Offset end_of_statement(std::string_view text, Offset end_of_shape, LineShape::Extent extent) {
  if (extent != LineShape::Extent::up_to_bracket) return end_of_shape;
  if (text.substr(end_of_shape, 1).find_first_of("({") != 0) return 0;
  const Skimmed node = skim_brackets(text, end_of_shape);
  return node.closed ? node.stop + 1 : 0;
}

}  // namespace

StatementCache::StatementCache(std::size_t text_size) : slots_(slot_count_for(text_size)) {
  entries_.reserve(slots_.size() / 2);
}

inline StatementCache::Probe StatementCache::probe(const LineShape& line) const {
  const std::uint64_t hash = line.hash();
  const std::size_t mask = slots_.size() - 1;
  for (auto place = static_cast<std::size_t>(hash >> 40U);; ++place) {
    const std::size_t number = slots_[place & mask].load(std::memory_order_acquire);
    if (number == 0) return {place & mask, nullptr};
    const Entry& entry = entries_.begin()[static_cast<std::ptrdiff_t>(number - 1)];
    if (entry.hash == hash && entry.shape == line.text()) return {place & mask, &entry};
  }
}

void StatementCache::learn(std::string_view text, const Statement& statement, Offset end) {
  const LineShape::Extent extent = extent_of(statement);
  LineShape line;
  if (!line.read(text, statement.head.span.begin, extent)) return;
  const Offset line_end = end_of_statement(text, line.end(), extent);
  if (line_end < end || text.find_first_not_of(" \t", end) < line_end) return;

  Entry entry{line.hash(), std::string(line.text()), statement};
  if (extent == LineShape::Extent::up_to_bracket) entry.statement.head.span.end = line.end();
  entry.statement.move_offsets([&](Offset offset) { return line.to_relative(offset); });

  const std::lock_guard lock(mutex_);
  const auto [slot, known] = probe(line);
  if (known != nullptr || 2 * entries_.size() >= slots_.size()) return;
  entries_.push_back(std::move(entry));
  slots_[slot].store(static_cast<std::uint16_t>(entries_.size()), std::memory_order_release);
}

inline const StatementCache::Entry* StatementCache::find(const LineShape& line,
                                                         LineShape::Extent extent) const {
  const Entry* const entry = probe(line).entry;
  return entry != nullptr && extent_of(entry->statement) == extent ? entry : nullptr;
}

bool StatementCache::knows(std::string_view text, Offset start, LineShape::Extent extent) const {
  LineShape line;
  return line.read(text, start, extent) && find(line, extent) != nullptr &&
         end_of_statement(text, line.end(), extent) != 0;
}

Offset StatementCache::recall(std::string_view text, Offset start, LineShape::Extent extent,
                              Statement& statement) const {
  LineShape line;
  const Entry* const entry = line.read(text, start, extent) ? find(line, extent) : nullptr;
  const Offset end = entry != nullptr ? end_of_statement(text, line.end(), extent) : 0;
  if (end == 0) return 0;
  statement.copy_from(entry->statement);
  statement.move_offsets([&](Offset relative) { return line.to_absolute(relative); });
  if (extent == LineShape::Extent::up_to_bracket) statement.head.span.end = end;
  return end;
}

}  // namespace graph::llvm
