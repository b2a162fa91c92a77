#include "cli/pictures/output_sink.h"

#include "cli/overwriting.h"
#include "output/writers/file_names.h"
#include "support/failure.h"

namespace graph {
namespace {

/// All the functions are named, so that -f does not change what a file is called.
std::vector<std::string> stems_of_selected(const Input& input, std::string_view suffix) {
  std::vector<std::string> names;
  for (const Function& function : input.module().functions)
    names.push_back(function.mention.name.str());
  const std::vector<std::string> all_stems = file_stems(names);
  std::vector<std::string> stems;
  stems.reserve(input.selected().size());
  for (const FunctionId id : input.selected())
    stems.push_back(all_stems[index_of(id)] + std::string(suffix));
  return stems;
}

}  // namespace

OutputSink::OutputSink(const CommonOptions& common, const PictureOptions& options, Console& console,
                       Folders folders)
    : common_(common),
      options_(options),
      console_(console),
      format_(choose_format(options, console.colours_results(), graphviz_)),
      sources_(options.show.has("source") && !format_.is_data() ? std::make_unique<SourceFiles>()
                                                                : nullptr),
      paths_(common, options.directory, folders),
      stream_(options.output, format_, common.threads),
      files_(options, format_, paths_, common.threads, console) {
  if (format_.is_data() && !options.questions().empty())
    throw Failure("for the facts of data flow as JSON, use 'graph flow' with --json");
  if (!options.output.names_file()) return;
  paths_.refuse_input(options.output.path);
  check_picture_output(options.output);
}

Parts OutputSink::parts() const {
  if (format_.is_detailed) return parts_for_details | Parts{Part::fault_marks} | parts_for_facts();
  if (format_.is_data()) return {Part::edges, Part::debug_info, Part::profile};
  Parts parts = {Part::edges, options_.show.has("heat") ? Part::profile : Part::measured_profile};
  parts = parts | parts_for_facts();
  if (sources_) parts = parts | Parts{Part::debug_info};
  return format_.is_for_terminal() ? parts | Parts{Part::fault_marks} : parts;
}

bool OutputSink::is_streamed(std::size_t position) const {
  return !options_.output.path.empty() ||
         (options_.directory.empty() &&
          (common_.files[position].path == "-" || format_.is_for_terminal()));
}

std::string OutputSink::explain_if_empty(InputFile& input) const {
  if (!input.module().functions.empty() || input.all_faults().has_errors()) return "";
  input.slot.then([this, name = input.source().name()] {
    console_.note(name, "no function is defined here, so there is nothing to draw");
  });
  return common_.patterns.empty() ? "no function is defined in " + input.source().name() : "";
}

void OutputSink::add_as_one_output(PictureSet set, std::string_view suffix) {
  if (is_streamed(set.position)) return stream_.add(set);
  if (set.count == 0) {
    if (set.why_none.empty() || format_.holds == Format::many_graphs) return;
    set = {set.position, set.slot, 1, [this, why = set.why_none](std::size_t, std::string& out) {
             out += draw_placeholder(format_, why);
           }};
  }
  const std::string stem = file_stems({common_.files[set.position].stem})[0] + std::string(suffix);
  format_.holds == Format::one_page ? files_.add_page(set, stem) : files_.add_each(set, {stem});
}

void OutputSink::add_module(InputFile& input, std::string_view suffix, std::size_t count,
                            const PictureSet::Draw& draw) {
  add_as_one_output({input.position, input.slot, input.selected().empty() ? 0U : count, draw,
                     explain_if_empty(input)},
                    suffix);
}

void OutputSink::add_functions(InputFile& input, std::string_view suffix, const Draw& draw) {
  const std::vector<FunctionId>& selected = input.selected();
  add_pictures(
      {input.position, input.slot, selected.size(),
       [&](std::size_t index, std::string& out) { draw(selected[index], out); },
       explain_if_empty(input),
       [&](std::size_t index) { return input.module().functions[selected[index]].span.size(); }},
      [&] { return stems_of_selected(input, suffix); }, suffix);
}

void OutputSink::add_pictures(const PictureSet& set, const Stems& stems,
                              std::string_view page_suffix) {
  if (is_streamed(set.position) || format_.holds == Format::one_page)
    add_as_one_output(set, page_suffix);
  else if (set.count > 0)
    files_.add_each(set, stems());
}

void OutputSink::finish() {
  stream_.finish(console_.status());
  // Whoever shares the output must know what is in it, so -q does not hide this.
  if (sources_)
    for (const std::string& note : sources_->notes()) console_.note("graph", note);
  if (common_.quiet) return;
  for (const std::string& note : graphviz_.notes()) console_.note("graph", note);
  const std::string line = files_.closing_line(stream_.is_open() ? "" : leftover_suffix_);
  if (!line.empty()) Console::say(line);
}

}  // namespace graph
