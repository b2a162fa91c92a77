#pragma once

#include <functional>
#include <optional>

#include "cli/pictures/output_sink.h"
#include "output/model/annotations.h"
#include "passes/dataflow/callees.h"

namespace graph {

/// Draws the control-flow graphs of one input's functions.
class CfgDrawer {
 public:
  /// Adds a command's own annotations to those of the analyses.
  using Annotate = std::function<void(FunctionId, const Flow&, Annotations&)>;

  /// The input must have the parts that `parts_for` gives.
  CfgDrawer(OutputSink&, InputFile&);
  CfgDrawer(const CfgDrawer&) = delete;
  CfgDrawer& operator=(const CfgDrawer&) = delete;

  [[nodiscard]] static Parts parts_for(const OutputSink&);

  /// Adds a picture of each selected function to the sink.
  void add_all(std::string_view suffix, const Annotate& = {});

  [[nodiscard]] Picture draw(FunctionId, const Flow&, const Annotate& = {}) const;

 private:
  OutputSink& sink_;
  InputFile& input_;
  std::optional<dataflow::Callees> callees_;
  RenderOptions render_options_;
};

}  // namespace graph
