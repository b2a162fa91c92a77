#include "output/text/graph_json.h"

#include <algorithm>

#include "output/text/source_json.h"
#include "passes/frequencies.h"
#include "passes/post_dominators.h"
#include "passes/unreachable.h"
#include "support/demangle.h"

namespace graph {
namespace {

void write_names(Json& json, std::string_view file, const Function& function) {
  json.key("file").string(file);
  json.key("function").string(function.mention.name.str());
  json.key("demangled").string(demangle(function.mention.name.str()));
  if (function.has_doubts) json.key("doubtful").boolean(true);
}

void write_name(Json& json, Name name) { name.empty() ? json.null() : json.string(name.str()); }

void write_ids(Json& json, const std::vector<BlockId>& blocks) {
  json.array([&] {
    for (const BlockId block : blocks) json.id(block);
  });
}

/// An array with an object for each item.
template <class Items, class Members>
void write_objects(Json& json, const Items& items, Members members) {
  json.array([&] {
    for (const auto& item : items) json.object([&] { members(item); });
  });
}

class CfgWriter {
 public:
  CfgWriter(const Origin& origin, const Function& function, const Flow& flow, Json& json)
      : origin_(origin),
        function_(function),
        flow_(flow),
        loops_(flow.cfg),
        is_reachable_(find_reachable_blocks(function, flow.cfg)),
        post_dominators_(find_post_dominators(flow.cfg)),
        frequencies_(find_frequencies(function, flow, loops_)),
        json_(json) {}

  void write(std::span<const Diagnostic> faults) {
    write_names(json_, origin_.file, function_);
    if (origin_.is_part) json_.key("partial").boolean(true);
    if (function_.entry_count) json_.key("entry_count").number(*function_.entry_count);
    json_.key("estimated").boolean(frequencies_.is_estimate);
    write_objects(json_.key("blocks"), function_.blocks.ids(),
                  [&](BlockId id) { write_block(id); });
    json_.key("edges").array([&] {
      for (const BlockId id : function_.blocks.ids()) write_edges(id);
    });
    write_loops();
    write_irreducible_regions();
    write_objects(json_.key("errors"), faults, [&](const Diagnostic& fault) {
      write_line(fault.span);
      json_.key("message").string(fault.message);
    });
  }

 private:
  void write_line(Span span) { json_.key("line").number(origin_.line_of(span)); }

  void write_block(BlockId id) {
    const Block& block = function_.blocks[id];
    json_.key("id").id(id);
    write_name(json_.key("name"), block.label.name);
    write_line(block.label.span);
    json_.key("reachable").boolean(is_reachable_[id]);
    if (block.has_hidden_predecessors) json_.key("unknown_sources").boolean(true);
    if (block.has_hidden_successors) json_.key("unknown_targets").boolean(true);
    json_.key("idom").id(loops_.dominators.parent(id));
    json_.key("ipdom").id(post_dominators_[id]);
    json_.key("loop").id(loops_.forest.innermost[id]);
    json_.key("frequency").real(frequencies_.of_block[id]);
    if (const auto count = count_of(function_, frequencies_.of_block[id]))
      json_.key("count").number(*count);
    write_objects(json_.key("instructions"), block.instructions, [&](InstructionId each) {
      const Instruction& instruction = function_.instructions[each];
      json_.key("opcode").string(origin_.module.opcodes[instruction.opcode]);
      write_name(json_.key("result"), function_.first_result(instruction).name);
      json_.key("text").string(origin_.module.one_line(instruction.span));
      write_line(instruction.span);
      write_places(json_.key("source"), inlining_chain(origin_.module, function_, each));
    });
  }

  void write_edges(BlockId from) {
    const IdRange<SuccessorId> successors = function_.blocks[from].successors;
    for (const SuccessorId id : successors) {
      const BlockId to = flow_.targets[id];
      if (to == no_id<BlockId>) continue;
      const Successor& successor = function_.successors[id];
      json_.object([&] {
        json_.key("source").id(from);
        json_.key("target").id(to);
        json_.key("index").number(index_of(id) - index_of(successors.first));
        json_.key("kind").string(name_of(successor.kind));
        if (successor.kind == EdgeKind::switch_case)
          json_.key("value").string(origin_.module.one_line(successor.case_value));
        json_.key("back").boolean(is_back_edge(loops_.dominators, from, to));
      });
    }
  }

  void write_loops() {
    const LoopForest& forest = loops_.forest;
    const IdVector<LoopId, std::vector<BlockId>> own_blocks = forest.own_blocks();
    write_objects(json_.key("loops"), forest.loops.ids(), [&](LoopId id) {
      json_.key("id").id(id);
      json_.key("header").id(forest.loops[id].header);
      json_.key("parent").id(forest.loops[id].parent);
      json_.key("depth").number(forest.loops[id].depth);
      json_.key("size").number(forest.loops[id].size);
      write_ids(json_.key("own_blocks"), own_blocks[id]);
    });
  }

  [[nodiscard]] bool enters_region(BlockId block) const {
    const std::span<const BlockId> sources = flow_.cfg.predecessors[block];
    return std::any_of(sources.begin(), sources.end(), [&](BlockId from) {
      return loops_.dominators.reaches(from) && !loops_.regions.joins(from, block) &&
             !is_back_edge(loops_.dominators, from, block);
    });
  }

  void write_irreducible_regions() {
    IdVector<RegionId, std::vector<BlockId>> members(loops_.regions.count);
    for (const BlockId block : function_.blocks.ids())
      if (const RegionId id = loops_.regions.of_block[block]; id != no_id<RegionId>)
        members[id].push_back(block);
    write_objects(json_.key("irreducible"), members, [&](std::vector<BlockId> blocks) {
      write_ids(json_.key("blocks"), blocks);
      std::erase_if(blocks, [&](BlockId block) { return !enters_region(block); });
      write_ids(json_.key("entries"), blocks);
    });
  }

  const Origin& origin_;
  const Function& function_;
  const Flow& flow_;
  LoopAnalysis loops_;
  IdVector<BlockId, bool> is_reachable_;
  IdVector<BlockId, BlockId> post_dominators_;
  Frequencies frequencies_;
  Json& json_;
};

}  // namespace

void write_cfg_json(const Origin& origin, const Function& function, const Flow& flow,
                    std::span<const Diagnostic> faults, std::string& out) {
  json_line(out, [&](Json& json) { CfgWriter(origin, function, flow, json).write(faults); });
}

void write_tree_json(std::string_view file, const Function& function,
                     const IdVector<BlockId, BlockId>& parents, std::string& out) {
  std::vector<BlockId> children;
  for (const BlockId block : parents.ids())
    if (parents[block] != no_id<BlockId>) children.push_back(block);
  json_line(out, [&](Json& json) {
    write_names(json, file, function);
    write_objects(json.key("blocks"), parents.ids(), [&](BlockId block) {
      json.key("id").id(block);
      write_name(json.key("name"), function.blocks[block].label.name);
    });
    write_objects(json.key("edges"), children, [&](BlockId block) {
      json.key("source").id(parents[block]);
      json.key("target").id(block);
    });
  });
}

std::string_view name_of(CallGraph::Kind kind) {
  if (kind == CallGraph::Kind::defined) return "defined";
  return kind == CallGraph::Kind::external ? "external" : "indirect";
}

void write_calls_json(std::string_view file, const CallGraph& calls, std::string& out) {
  json_line(out, [&](Json& json) {
    json.key("file").string(file);
    write_objects(json.key("functions"), calls.nodes.ids(), [&](CalleeId id) {
      const CallGraph::Node& node = calls.nodes[id];
      json.key("id").id(id);
      write_name(json.key("name"), node.name);
      json.key("demangled");
      node.name.empty() ? json.null() : json.string(demangle(node.name.str()));
      json.key("kind").string(name_of(node.kind));
    });
    write_objects(json.key("edges"), calls.edges, [&](const CallGraph::Edge& edge) {
      json.key("source").id(edge.from);
      json.key("target").id(edge.to);
      json.key("count").number(edge.count);
      json.key("recursive").boolean(edge.is_recursive);
      if (edge.is_doubtful()) json.key("doubtful").boolean(true);
    });
  });
}

}  // namespace graph
