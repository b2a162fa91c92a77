#pragma once

#include "output/text/matches.h"
#include "passes/taint/taint.h"

// A flow from a source to a sink, as a heading and a line for each step, or as one line of JSON.
namespace graph {

void write_flow(const Origin&, const dataflow::TaintFlow&, const MatchStyle&, std::string& out);
void write_flow_json(const Origin&, const dataflow::TaintFlow&, const MatchStyle&,
                     std::string& out);

}  // namespace graph
