#include "llvm/syntax/statement_cache.h"

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// A text whose lines all differ would otherwise fill memory for nothing.
constexpr std::size_t most_entries = 20'000;

LineShape::Extent extent_of(const Statement& statement) {
  return statement.head.kind == Statement::Kind::metadata_definition
             ? LineShape::Extent::up_to_bracket
             : LineShape::Extent::statement;
}

/// The end of the line's last token, or 0 if the line has a metadata node that is not closed.
Offset end_of_statement(std::string_view text, Offset end_of_shape, LineShape::Extent extent) {
  if (extent == LineShape::Extent::statement) return end_of_shape;
  if (text.substr(end_of_shape, 1).find_first_of("({") != 0) return 0;
  const Skimmed node = skim_brackets(text, end_of_shape);
  return node.closed ? node.stop + 1 : 0;
}

}  // namespace

std::uint32_t& StatementCache::slot_of(std::uint64_t hash, std::string_view shape) {
  const std::size_t mask = slots_.size() - 1;
  for (auto place = static_cast<std::size_t>(hash >> 40U);; ++place) {
    std::uint32_t& slot = slots_[place & mask];
    if (slot == 0 || (entries_[slot - 1].hash == hash && entries_[slot - 1].shape == shape))
      return slot;
  }
}

void StatementCache::grow() {
  slots_.assign(4 * slots_.size(), 0);
  for (std::uint32_t index = 0; index < entries_.size(); ++index)
    slot_of(entries_[index].hash, entries_[index].shape) = index + 1;
}

void StatementCache::learn(std::string_view text, const Statement& statement, Offset end) {
  const LineShape::Extent extent = extent_of(statement);
  if (entries_.size() == most_entries || !line_.read(text, statement.head.span.begin, extent))
    return;
  const Offset line_end = end_of_statement(text, line_.end(), extent);
  if (line_end < end || text.find_first_not_of(" \t", end) < line_end) return;
  const std::uint64_t hash = line_.hash();
  std::uint32_t& slot = slot_of(hash, line_.text());
  if (slot != 0) return;

  Entry& entry = entries_.emplace_back(Entry{hash, std::string(line_.text()), statement});
  if (extent == LineShape::Extent::up_to_bracket) entry.statement.head.span.end = line_.end();
  entry.statement.move_offsets([&](Offset offset) { return line_.to_relative(offset); });
  slot = static_cast<std::uint32_t>(entries_.size());
  if (2 * entries_.size() > slots_.size()) grow();
}

const StatementCache::Entry* StatementCache::find(std::string_view text, Offset start,
                                                  LineShape::Extent extent) {
  if (start >= text.size() || !line_.read(text, start, extent)) return nullptr;
  // Lines of metadata come in long runs of one shape.
  const bool repeats = extent == LineShape::Extent::up_to_bracket && last_found_ != 0 &&
                       entries_[last_found_ - 1].shape == line_.text();
  const std::uint32_t slot = last_found_ =
      repeats ? last_found_ : slot_of(line_.hash(), line_.text());
  return slot != 0 && extent_of(entries_[slot - 1].statement) == extent ? &entries_[slot - 1]
                                                                        : nullptr;
}

bool StatementCache::knows(std::string_view text, Offset start, LineShape::Extent extent) {
  return find(text, start, extent) != nullptr && end_of_statement(text, line_.end(), extent) != 0;
}

Offset StatementCache::recall(std::string_view text, Offset start, LineShape::Extent extent,
                              Statement& statement) {
  const Entry* const entry = find(text, start, extent);
  const Offset end = entry != nullptr ? end_of_statement(text, line_.end(), extent) : 0;
  if (end == 0) return 0;
  statement.copy_from(entry->statement);
  statement.move_offsets([&](Offset relative) { return line_.to_absolute(relative); });
  if (extent == LineShape::Extent::up_to_bracket) statement.head.span.end = end;
  ++hits_;
  return end;
}

}  // namespace graph::llvm
