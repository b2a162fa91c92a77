#include <algorithm>
#include <unordered_map>

#include "llvm/metadata/passes.h"
#include "support/parallel.h"

namespace graph::llvm {
namespace {

/// A node that is written inside another is scanned again for each level around it.
constexpr std::size_t deepest_inlining = 1000;

/// Any number of instructions may name one node, and a node may be long: with -gembed-source a
/// file's holds all its text. So what each node says is worked out once.
template <class Result>
using ByNode = std::unordered_map<Offset, Result>;

class PlaceFinder {
 public:
  PlaceFinder(IdVector<PlaceId, SourcePlace>& places, const MetadataNodes& nodes)
      : places_(places), nodes_(nodes) {}

  PlaceId place_of(Span reference) {
    std::vector<std::pair<Offset, SourcePlace>> chain;  // from the innermost place outward
    PlaceId outer = no_id<PlaceId>;
    for (Span node = nodes_.resolve(reference); !node.empty() && chain.size() < deepest_inlining;) {
      // A node that is still being read has no place yet, which ends a cycle.
      const auto [entry, is_new] = places_by_node_.try_emplace(node.begin, no_id<PlaceId>);
      outer = entry->second;
      if (!is_new) break;
      const Location location = read_location(nodes_.operands_of(node));
      chain.emplace_back(node.begin, location.place);
      node = nodes_.resolve(location.inlined_at);
    }
    for (; !chain.empty(); chain.pop_back()) {
      auto& [node, place] = chain.back();
      place.inlined_at = outer;
      outer = places_by_node_[node] = places_.add(place);
    }
    return outer;
  }

  /// A loop's node names itself, and then has the places of its start and end among its hints.
  PlaceId start_of_loop(Span reference) {
    const Span node = nodes_.resolve(reference);
    const auto [entry, is_new] = starts_by_loop_.try_emplace(node.begin, no_id<PlaceId>);
    if (!is_new) return entry->second;
    for (const NodeOperand& operand : nodes_.operands_of(node))
      if (nodes_.text(nodes_.body_of(operand.value)).starts_with("!DILocation"))
        return entry->second = place_of(operand.value);
    return no_id<PlaceId>;
  }

 private:
  struct File {
    std::string_view name;
    std::string_view directory;
  };

  struct Location {
    SourcePlace place;
    Span inlined_at;
  };

  [[nodiscard]] std::uint32_t number(const NodeOperand& operand) const {
    return leading_number(nodes_.text(operand.value));
  }

  SourcePlace place_in(Span scope, const NodeOperand& line, const NodeOperand& column) {
    const File file = file_of_scope(scope);
    return {.file = file.name,
            .line = number(line),
            .column = number(column),
            .directory = file.directory};
  }

  /// Before 3.6 a location was a bare list of its line, column, scope and inlined call.
  Location read_location(const NodeOperands& node) {
    if (node.size() > 2 && node[0].bits == 32)
      return {place_in(node[2].value, node[0], node[1]),
              node.size() > 3 && node[3].kind != NodeOperand::Kind::other ? node[3].value : Span{}};
    const NodeOperand inlined_at = field(node, "inlinedAt:");
    return {place_in(field(node, "scope:").value, field(node, "line:"), field(node, "column:")),
            inlined_at.kind == NodeOperand::Kind::other ? Span{} : inlined_at.value};
  }

  File file_of_scope(Span reference) {
    const Span node = nodes_.resolve(reference);
    const auto [entry, is_new] = files_by_scope_.try_emplace(node.begin);
    if (!is_new) return entry->second;
    const NodeOperands scope = nodes_.operands_of(node);
    if (const Span file = field(scope, "file:").value; !file.empty())
      return entry->second = read_file(file);
    // Before 3.7 a scope was a bare list too, with its file anywhere in it.
    for (const NodeOperand& operand : scope)
      if (const File file = read_file(operand.value); !file.name.empty())
        return entry->second = file;
    return {};
  }

  /// Empty for a node that is no file.
  File read_file(Span reference) {
    constexpr std::uint32_t file_tag = 0x29;
    const Span node = nodes_.resolve(reference);
    const auto [entry, is_new] = files_.try_emplace(node.begin);
    if (!is_new) return entry->second;
    const NodeOperands file = nodes_.operands_of(node);
    if (const NodeOperand name = field(file, "filename:"); !name.value.empty())
      return entry->second = {nodes_.string_in(name), nodes_.string_in(field(file, "directory:"))};
    // The old forms are a name with its folder, and a tag followed by the name.
    if (file.size() == 2 && file[1].kind == NodeOperand::Kind::string)
      return entry->second = {nodes_.string_in(file[0]), nodes_.string_in(file[1])};
    if (file.size() > 2 && (number(file[0]) & 0xFFFFU) == file_tag)
      return entry->second = {nodes_.string_in(file[1]), nodes_.string_in(file[2])};
    return {};
  }

  IdVector<PlaceId, SourcePlace>& places_;
  const MetadataNodes& nodes_;
  ByNode<PlaceId> places_by_node_;
  ByNode<PlaceId> starts_by_loop_;
  ByNode<File> files_by_scope_;
  ByNode<File> files_;
};

/// Functions share few locations, so each batch of them can find its places by itself.
struct Batch {
  IdRange<FunctionId> functions;
  IdVector<PlaceId, SourcePlace> places = {};  // with ids that count within the batch
};

/// The batches do not depend on the number of threads, so the result does not either. They are few,
/// because each reads the nodes that all share.
std::vector<Batch> split_into_batches(const ParsedModule& parsed) {
  constexpr std::size_t most_batches = 16;
  constexpr std::size_t fewest_locations = 2000;
  std::size_t locations = 0;
  for (const FunctionFacts& facts : parsed.facts) locations += facts.locations.size();
  const std::size_t batch_size = std::max(locations / most_batches + 1, fewest_locations);
  std::vector<Batch> batches;
  std::size_t filled = batch_size;
  for (const FunctionId id : parsed.facts.ids()) {
    if (filled >= batch_size) {
      batches.push_back({{id}});
      filled = 0;
    }
    batches.back().functions.last = id_at<FunctionId>(index_of(id) + 1);
    filled += parsed.facts[id].locations.size();
  }
  return batches;
}

void find_places(Batch& batch, ParsedModule& parsed, const MetadataNodes& nodes) {
  PlaceFinder finder(batch.places, nodes);
  for (const FunctionId id : batch.functions) {
    Function& function = parsed.module.functions[id];
    for (const Attachment& location : parsed.facts[id].locations)
      (*function.places)[location.instruction] = finder.place_of(location.node);
    for (const Attachment& loop : parsed.facts[id].loops)
      if (const PlaceId start = finder.start_of_loop(loop.node); start != no_id<PlaceId>)
        function.loop_starts->push_back({loop.instruction, start});
  }
}

void merge_places(const Batch& batch, Module& module) {
  const std::size_t earlier = module.places->size();
  for (SourcePlace place : batch.places) {
    place.inlined_at = shifted(place.inlined_at, earlier);
    module.places->add(place);
  }
  for (const FunctionId id : batch.functions) {
    for (PlaceId& place : *module.functions[id].places) place = shifted(place, earlier);
    for (LoopStart& start : *module.functions[id].loop_starts)
      start.place = shifted(start.place, earlier);
  }
}

}  // namespace

void add_source_places(ParsedModule& parsed, const MetadataNodes& nodes, unsigned threads) {
  std::vector<Batch> batches = split_into_batches(parsed);
  parallel_for(batches.size(), threads,
               [&](std::size_t index) { find_places(batches[index], parsed, nodes); });
  std::size_t count = 0;
  for (const Batch& batch : batches) count += batch.places.size();
  parsed.module.places->reserve(count);
  for (const Batch& batch : batches) merge_places(batch, parsed.module);
}

}  // namespace graph::llvm
