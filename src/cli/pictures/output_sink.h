#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/pictures/graphviz.h"
#include "cli/pictures/picture_files.h"
#include "cli/pictures/picture_stream.h"
#include "cli/reader.h"

namespace graph {

/// Decides where the pictures of a run go: into one stream, or into files of their own. Several
/// inputs may be added in parallel. All its functions may throw Failure.
class OutputSink {
 public:
  /// Appends the picture of a function. It is called from several threads at once.
  using Draw = std::function<void(FunctionId, std::string& out)>;

  /// Returns the name of each picture's file, without the extension. It is called only if each
  /// picture gets a file.
  using Stems = std::function<std::vector<std::string>()>;

  using Folders = PicturePaths::Folders;

  OutputSink(const CommonOptions&, const PictureOptions&, Console&,
             Folders = Folders::one_for_each_input);
  OutputSink(const OutputSink&) = delete;
  OutputSink& operator=(const OutputSink&) = delete;

  [[nodiscard]] const Format& format() const { return format_; }

  /// The parts of the AST that a picture of a function needs in this format.
  [[nodiscard]] Parts parts() const;

  /// Those that the facts of --show need.
  [[nodiscard]] Parts parts_for_facts() const {
    return options_.questions().empty() ? Parts() : Parts{Part::semantics};
  }

  [[nodiscard]] RenderOptions render_options(std::string_view file) const {
    return {.file = file,
            .names_file = format_.is_for_terminal() && common_.files.size() > 1,
            .labels = options_.node_labels(),
            .is_detailed = format_.is_detailed,
            .shows_heat = options_.show.has("heat"),
            .sources = sources_.get(),
            .questions = options_.questions()};
  }

  /// Whether all the pictures of an input go to one file, in a format that holds only one.
  [[nodiscard]] bool takes_one_graph(std::size_t position) const {
    return is_streamed(position) &&
           (format_.holds == Format::one_graph || format_.holds == Format::one_binary_graph);
  }

  /// Draws each selected function. A function's own file is called NAME + `suffix` + the extension.
  /// An HTML page holds all the functions, and is named as add_module names its file.
  void add_functions(InputFile&, std::string_view suffix, const Draw&);

  /// Draws the whole input to one file, which is called STEM + `suffix` + the extension. Only a
  /// page may have a `count` of pictures other than 1.
  void add_module(InputFile&, std::string_view suffix, std::size_t count, const PictureSet::Draw&);

  /// Draws any set of pictures. An HTML page is called STEM + `page_suffix` + the extension.
  void add_pictures(const PictureSet&, const Stems&, std::string_view page_suffix);

  /// Has the closing line name the pictures with this suffix that earlier runs left in the folder.
  void look_for_leftovers(std::string_view suffix) { leftover_suffix_ = suffix; }

  /// Completes the file of -o, or names the files written.
  void finish();

 private:
  [[nodiscard]] bool is_streamed(std::size_t position) const;
  void add_as_one_output(PictureSet, std::string_view suffix);
  [[nodiscard]] std::string explain_if_empty(InputFile&) const;

  const CommonOptions& common_;
  const PictureOptions& options_;
  Console& console_;
  Graphviz graphviz_;
  Format format_;
  std::unique_ptr<SourceFiles> sources_;  // with --show source
  PicturePaths paths_;
  PictureStream stream_;
  PictureFiles files_;
  std::string_view leftover_suffix_;
};

}  // namespace graph
