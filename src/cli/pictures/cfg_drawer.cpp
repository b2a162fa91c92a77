#include "cli/pictures/cfg_drawer.h"

#include "output/model/cfg_picture.h"

namespace graph {

CfgDrawer::CfgDrawer(OutputSink& sink, InputFile& input)
    : sink_(sink), input_(input), render_options_(sink.render_options(input.source().name())) {
  if (!render_options_.is_detailed) return;
  callees_.emplace(input.module(), dataflow::Callees::Scope::function);
  render_options_.symbols = &callees_->symbols();
  if (sink.format().holds == Format::one_page) render_options_.callees = &*callees_;
}

Parts CfgDrawer::parts_for(const OutputSink& sink) {
  return sink.parts() |
         (sink.format().holds == Format::one_page ? Parts{Part::semantics} : Parts());
}

Picture CfgDrawer::draw(FunctionId id, const Flow& flow, const Annotate& annotate_more) const {
  const Function& function = input_.module().functions[id];
  Annotations annotations = annotate(input_.module(), function, flow, render_options_);
  if (annotate_more) annotate_more(id, flow, annotations);
  return draw_cfg(input_.module(), function, flow, input_.marked_faults(id).all(), render_options_,
                  annotations);
}

void CfgDrawer::add_all(std::string_view suffix, const Annotate& annotate_more) {
  sink_.add_functions(input_, suffix, [&](FunctionId id, std::string& out) {
    Picture picture = draw(id, input_.examine(id), annotate_more);
    if (const std::string& note = input_.note_on_outer_violations(); !note.empty())
      picture.faults.push_back(note);
    sink_.format().write(picture, out);
  });
}

}  // namespace graph
