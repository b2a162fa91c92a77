#include "driver/opcode_list.h"

#include <algorithm>

#include "support/failure.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph {
namespace {

OpcodeId opcode_named(const Module& module, std::string_view word, Nearest& nearest) {
  for (const auto& [synonym, id] : module.opcode_synonyms)
    if (synonym == word) return id;
  for (const OpcodeId id : module.opcodes.ids()) {
    if (module.opcodes[id] == word) return id;
    if (!module.opcodes[id].starts_with('(')) nearest.consider(module.opcodes[id]);
  }
  return no_id<OpcodeId>;
}

}  // namespace

OpcodeList::OpcodeList(std::string_view list) {
  for (const std::string_view word : split_at_commas(list)) entries_.push_back({word});
}

OpcodeList::Wanted OpcodeList::match(const Module& module) {
  has_matched_ = true;
  const std::span<const std::string_view> classes = module.instruction_classes;
  has_open_opcodes_ = has_open_opcodes_ || !classes.empty();
  Wanted wanted{IdVector<OpcodeId, bool>(module.opcodes.size())};
  for (Entry& entry : entries_) {
    Nearest nearest(entry.word);
    for (const std::string_view name : classes) nearest.consider(name);
    if (const auto found = std::ranges::find(classes, entry.word); found != classes.end()) {
      wanted.classes |= static_cast<std::uint8_t>(1U << (found - classes.begin()));
      entry.is_known = true;
    } else if (const OpcodeId id = opcode_named(module, entry.word, nearest); id != no_id<OpcodeId>)
      wanted.opcodes[id] = entry.is_known = true;
    else
      entry.nearest = nearest.best();
  }
  return wanted;
}

void OpcodeList::merge(const OpcodeList& later) {
  has_matched_ = has_matched_ || later.has_matched_;
  has_open_opcodes_ = has_open_opcodes_ || later.has_open_opcodes_;
  auto theirs = later.entries_.begin();
  for (Entry& entry : entries_) {
    entry.is_known = entry.is_known || theirs->is_known;
    if (entry.nearest.empty()) entry.nearest = theirs->nearest;
    ++theirs;
  }
}

void OpcodeList::refuse_unknown() const {
  for (const Entry& entry : entries_) {
    if (entry.is_known || !has_matched_) continue;
    if (entry.word.find_first_of("./") != std::string_view::npos)
      throw Failure("name the opcodes before the files, as in 'graph find br,ret file.ll'");
    if (has_open_opcodes_) continue;
    throw Failure("no opcode is called " + quote(entry.word) + did_you_mean(entry.nearest));
  }
}

std::vector<std::string> OpcodeList::describe_absent() const {
  std::vector<std::string> notes;
  for (const Entry& entry : entries_)
    if (!entry.is_known && has_open_opcodes_)
      notes.push_back("no instruction has the opcode " + quote(entry.word) +
                      did_you_mean(entry.nearest));
  return notes;
}

}  // namespace graph
