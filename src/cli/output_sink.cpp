#include "cli/output_sink.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>

#include "cli/overwriting.h"
#include "output/writers/file_names.h"
#include "support/failure.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph {
namespace {

/// Such as "a, b and c", or "a, b, c and 2 more files".
std::string name_some(const std::vector<std::string>& paths) {
  constexpr std::size_t most_named = 3;
  std::string list = paths[0];
  for (std::size_t i = 1; i < std::min(paths.size(), most_named); ++i)
    list += (i + 1 == paths.size() ? " and " : ", ") + paths[i];
  if (paths.size() > most_named) list += " and " + counted(paths.size() - most_named, "more file");
  return list;
}

std::string join_path(const std::string& directory, const std::string& name) {
  return directory.empty() || directory.ends_with('/') ? directory + name : directory + "/" + name;
}

std::string stem_of(const std::string& path) {
  return path == "-" ? "stdin" : std::filesystem::path(path).stem().string();
}

std::vector<std::string> folder_names(const Options& options) {
  std::map<std::string, std::size_t> uses;
  for (const std::string& path : options.files) ++uses[stem_of(path)];
  std::vector<std::string> names;
  for (const std::string& path : options.files) {
    // Namesakes are told apart by their paths, which unlike their order stay the same.
    std::string name = uses[stem_of(path)] > 1 && path != "-"
                           ? std::filesystem::path(path).replace_extension().string()
                           : stem_of(path);
    // A file often has the name already: the program built from x.c, or an input with no extension.
    while (name.find('/') == std::string::npos && identify(join_path(options.directory, name)))
      name += "-graphs";
    names.push_back(std::move(name));
  }
  return file_stems(names);
}

}  // namespace

OutputSink::OutputSink(const Options& options, Console& console, Folders folders)
    : options_(options), console_(console), format_(choose_format(options)) {
  for (const std::string& path : options.files)
    if (const auto identity = identify(path)) inputs_.insert(*identity);
  if (options.files.size() > 1 && folders == Folders::one_for_each_input)
    folders_ = folder_names(options);
  if (options.output.empty() || options.output == "-") return;
  protect_inputs(options.output);
  check_picture_output(options);
}

void OutputSink::protect_inputs(const std::string& path) const {
  if (const auto identity = identify(path); identity && inputs_.contains(*identity))
    throw Failure(quote(path) +
                  " is an input, so graph will not write over it; choose another "
                  "place with -o or -d");
}

bool OutputSink::is_streamed(std::size_t position) const {
  return !options_.output.empty() ||
         (options_.directory.empty() && options_.files[position] == "-");
}

std::string OutputSink::folder_of(std::size_t position) const {
  return folders_.empty() ? options_.directory : join_path(options_.directory, folders_[position]);
}

std::string OutputSink::explain_if_empty(Input& input) const {
  if (!input.module().functions.empty() || input.all_faults(1).has_errors()) return "";
  input.slot().then([this, name = input.source().name()] {
    console_.note(name, "no function is defined here, so there is nothing to draw");
  });
  return options_.patterns.empty() ? "no function is defined in " + input.source().name() : "";
}

/// What stands in for the pictures where there are none. A file that can hold any number of graphs
/// is valid with none, but a viewer would reject an empty image.
std::string OutputSink::notice(const std::string& text) const {
  std::string out;
  Picture picture;
  picture.remarks = {"There is nothing to draw: " + printable(text) + "."};
  if (format_.holds == Format::one_page)
    write_html_notice(picture.remarks[0], out);
  else if (format_.holds != Format::many_graphs)
    format_.write(picture, out);
  return out;
}

void OutputSink::add_whole(const Set& set, std::string_view suffix) {
  if (is_streamed(set.position)) return add_to_stream(set);
  if (set.count == 0 && (set.why_none.empty() || format_.holds == Format::many_graphs)) return;
  const std::string stem = file_stems({stem_of(options_.files[set.position])})[0];
  const std::vector<std::string> paths = claim_paths(set, {stem + std::string(suffix)});
  Set shown = set;
  if (set.count == 0)
    shown = {set.position, set.slot, 1,
             [&](std::size_t, std::string& out) { out += notice(set.why_none); }, ""};
  format_.holds == Format::one_page ? add_page(shown, paths[0]) : add_files(shown, paths);
}

void OutputSink::add_module(Input& input, std::string_view suffix,
                            const std::function<void(std::string& out)>& draw) {
  add_whole({input.position(), input.slot(), input.selected().empty() ? 0U : 1U,
             [&](std::size_t, std::string& out) { draw(out); }, explain_if_empty(input)},
            suffix);
}

void OutputSink::add_functions(Input& input, std::string_view suffix, const Draw& draw) {
  const std::vector<FunctionId>& selected = input.selected();
  const auto find_stems = [&] {
    // All the functions are named, so that -f does not change what a file is called.
    std::vector<std::string> names;
    for (const Function& function : input.module().functions)
      names.push_back(function.mention.name.str());
    const std::vector<std::string> all_stems = file_stems(names);
    std::vector<std::string> stems;
    stems.reserve(selected.size());
    for (const FunctionId id : selected)
      stems.push_back(all_stems[index_of(id)] + std::string(suffix));
    return stems;
  };
  add_set(
      {input.position(), input.slot(), selected.size(),
       [&](std::size_t index, std::string& out) { draw(selected[index], out); },
       explain_if_empty(input),
       [&](std::size_t index) { return input.module().functions[selected[index]].span.size(); }},
      find_stems, suffix);
}

void OutputSink::add_pictures(std::size_t position, std::size_t count, const Stems& stems,
                              std::string_view page_suffix, const DrawNth& draw,
                              std::string why_none) {
  add_set({position, OrderedSlot(), count, draw, std::move(why_none)}, stems, page_suffix);
}

void OutputSink::add_set(const Set& set, const Stems& stems, std::string_view page_suffix) {
  if (is_streamed(set.position) || format_.holds == Format::one_page)
    add_whole(set, page_suffix);
  else if (set.count > 0)
    add_files(set, claim_paths(set, stems()));
}

void OutputSink::open_stream() {
  if (std::exchange(is_stream_open_, true)) return;
  if (!options_.output.empty() && options_.output != "-")
    stream_.emplace(options_.output, OutputFile::IfSpecial::write_through);
  if (format_.holds == Format::one_page) write_to_stream(page_head());
}

void OutputSink::write_to_stream(std::string_view text) {
  stream_ ? stream_->write(text) : Console::print(text);
}

void OutputSink::add_to_stream(const Set& set) {
  if (!set.why_none.empty())
    set.slot.then([this, why = set.why_none] { why_none_streamed_ = why; });
  if (format_.holds == Format::one_graph || format_.holds == Format::one_binary_graph)
    return add_only_graph(set);
  set.slot.then([this, count = set.count] {
    streamed_ += count;
    open_stream();
  });
  draw_in_order(set, [&](std::string_view text) {
    set.slot.pass(text, [this](std::string_view held) { write_to_stream(held); });
  });
}

void OutputSink::add_only_graph(const Set& set) {
  set.slot.wait();
  streamed_ += set.count;
  if (streamed_ > 1)
    throw Failure(fmt::format(
        "there are several graphs, and a file of {} holds one; choose a function with -f, "
        "write a file for each with -d, or a page of all with -T html",
        format_.name));
  open_stream();
  if (format_.holds == Format::one_binary_graph && !stream_ && isatty(STDOUT_FILENO) != 0)
    throw Failure(fmt::format("a terminal cannot show {} data; name a file with -o", format_.name));
  if (set.count == 1) set.draw(0, only_graph_.emplace());
}

void OutputSink::draw_in_order(const Set& set,
                               const std::function<void(std::string_view)>& write) const {
  // A batch is big enough that taking turns costs little, and small enough to stay in the cache.
  constexpr std::size_t batch_bytes = 65536;
  constexpr std::size_t usual_bytes = 2048;
  std::vector<std::size_t> starts;
  for (std::size_t index = 0, filled = batch_bytes; index < set.count; ++index) {
    if (filled >= batch_bytes) {
      starts.push_back(index);
      filled = 0;
    }
    filled += set.source_bytes ? set.source_bytes(index) : usual_bytes;
  }
  starts.push_back(set.count);
  const auto draw_batch = [&](std::size_t batch, std::string& out) {
    out.reserve(3 * batch_bytes);
    for (std::size_t index = starts[batch]; index < starts[batch + 1]; ++index)
      set.draw(index, out);
  };
  parallel_in_order(starts.size() - 1, options_.threads, draw_batch, write);
}

std::vector<std::string> OutputSink::claim_paths(const Set& set,
                                                 const std::vector<std::string>& stems) {
  const std::string folder = folder_of(set.position);
  std::vector<std::string> paths;
  for (const std::string& stem : stems) {
    paths.push_back(join_path(folder, fmt::format("{}.{}", stem, format_.extension)));
    protect_inputs(paths.back());
  }
  check_chosen_paths(paths, format_, options_);
  if (!folder.empty()) make_directories(folder);
  set.slot.then([this, paths] { written_.insert(written_.end(), paths.begin(), paths.end()); });
  return paths;
}

void OutputSink::add_page(const Set& set, const std::string& path) {
  OutputFile file(path, OutputFile::IfSpecial::replace);
  file.write(page_head());
  draw_in_order(set, [&](std::string_view text) { file.write(text); });
  file.write(page_tail());
  file.commit();
}

void OutputSink::add_files(const Set& set, const std::vector<std::string>& paths) {
  const bool is_slow = format_.holds == Format::one_binary_graph;  // Graphviz lays out each one
  std::atomic<std::size_t> done = 0;
  parallel_for(paths.size(), options_.threads, [&](std::size_t index) {
    std::string text;
    set.draw(index, text);
    OutputFile file(paths[index], OutputFile::IfSpecial::replace);
    file.write(text);
    file.commit();
    if (is_slow) console_.show_progress(fmt::format("{} of {}", ++done, paths.size()));
  });
  if (is_slow) console_.clear_progress();
}

std::vector<std::string> OutputSink::leftovers() const {
  if (leftover_suffix_.empty()) return {};
  std::set<std::string> found;
  std::error_code absent;
  const std::string& folder = options_.directory;
  for (const auto& entry :
       std::filesystem::directory_iterator(folder.empty() ? "." : folder, absent)) {
    const std::string name = entry.path().filename().string();
    for (const Format& format : formats)
      if (name.ends_with(fmt::format("{}.{}", leftover_suffix_, format.extension)))
        found.insert(join_path(folder, name));
  }
  for (const std::string& path : written_) found.erase(path);
  return {found.begin(), found.end()};
}

std::string OutputSink::closing_line() const {
  std::string line = written_.empty() ? "" : "wrote " + name_some(written_);
  const std::vector<std::string> stale = is_stream_open_ ? std::vector<std::string>() : leftovers();
  if (stale.empty()) return line;
  return fmt::format("{}; {} {} left from an earlier run, and may be out of date",
                     line.empty() ? "wrote nothing" : line, name_some(stale),
                     stale.size() > 1 ? "are" : "is");
}

void OutputSink::finish() {
  if (streamed_ == 0 && !why_none_streamed_.empty()) write_to_stream(notice(why_none_streamed_));
  if (only_graph_) write_to_stream(*only_graph_);
  if (is_stream_open_ && format_.holds == Format::one_page) write_to_stream(page_tail());
  // After a failure the file would lack some input's pictures, yet look whole. And where nothing
  // at all could be read, the input and the output may have been swapped.
  const Status status = console_.status();
  if (stream_ && (status == Status::success || (status == Status::faulty_input && streamed_ > 0)))
    stream_->commit();
  if (const std::string line = options_.quiet ? "" : closing_line(); !line.empty())
    Console::say(line);
}

}  // namespace graph
