#pragma once

#include <span>
#include <string>
#include <string_view>

#include "passes/calls.h"
#include "passes/flow.h"

// Graphs as data for scripts: one object, on one line. docs/json.md gives the shapes.
namespace graph {

struct Origin {
  std::string_view file;
  const Module& module;
  const Lines& lines;
  bool is_part = false;  // of a function, as a loop pass dumps it

  [[nodiscard]] std::size_t line_of(Span span) const {
    return lines.position(module.origins.source_of(span).begin).line;
  }
};

void write_cfg_json(const Origin&, const Function&, const Flow&, std::span<const Diagnostic> faults,
                    std::string& out);

/// `parents` has `no_id` for a root.
void write_tree_json(std::string_view file, const Function&,
                     const IdVector<BlockId, BlockId>& parents, std::string& out);

void write_calls_json(std::string_view file, const CallGraph&, std::string& out);

[[nodiscard]] std::string_view name_of(CallGraph::Kind);

}  // namespace graph
