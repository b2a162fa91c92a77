#include "output/text/taint_text.h"

#include "passes/source_places.h"
#include "support/text.h"

namespace graph {
namespace {

/// In the order of Doubt.
constexpr std::array<std::string_view, 7> doubt_reasons = {
    "",
    "it may be another part of the same object",
    "it may read other memory than was written",
    "what the callee does is not known",
    "it depends on a caller that the file does not show",
    "only if the callee throws",
    "the search grew too large to stay exact",
};

Match match_of(const Module& module, const dataflow::FlowStep& step) {
  const Function& function = module.functions[step.function];
  return {.function = function,
          .block = function.def_use->block_of[step.instruction],
          .instruction = step.instruction,
          .doubt = doubt_reasons[static_cast<std::size_t>(step.doubt)]};
}

}  // namespace

void write_flow(const Origin& origin, const dataflow::TaintFlow& flow, const MatchStyle& style,
                std::string& out) {
  out += printable(fmt::format("{} {} argument {} of {}",
                               spell_global(origin.module, flow.source, style.demangles),
                               flow.is_doubtful ? "may reach" : "reaches", flow.argument + 1,
                               spell_global(origin.module, flow.sink, style.demangles))) +
         ":\n";
  SourcePlace previous;
  for (const dataflow::FlowStep& step : flow.path) {
    const Match match = match_of(origin.module, step);
    // Unoptimised code takes many steps in one line of source, whose text is shown once.
    const InliningChain chain = inlining_chain(origin.module, match.function, step.instruction);
    MatchStyle own_style = style;
    if (chain.size() == 1 && chain[0].line == previous.line && chain[0].file == previous.file)
      own_style.sources = nullptr;
    if (!chain.empty()) previous = chain.back();
    write_match(origin, match, own_style, out);
    if (flow.is_cut && &step == flow.path.data()) out += "(earlier steps are left out here)\n";
  }
}

void write_flow_json(const Origin& origin, const dataflow::TaintFlow& flow, const MatchStyle& style,
                     std::string& out) {
  json_line(out, [&](Json& json) {
    json.key("file").string(origin.file);
    json.key("source").string(flow.source.str());
    json.key("sink").string(flow.sink.str());
    json.key("argument").number(flow.argument + 1);
    json.key("path").array([&] {
      for (const dataflow::FlowStep& step : flow.path)
        json.object(
            [&] { write_match_members(origin, match_of(origin.module, step), style, json); });
    });
    if (flow.is_cut) json.key("cut").boolean(true);
    if (flow.is_doubtful) json.key("doubtful").boolean(true);
  });
}

}  // namespace graph
