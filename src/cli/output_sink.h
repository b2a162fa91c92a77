#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.h"
#include "cli/formats.h"
#include "driver/input.h"
#include "support/files.h"

namespace graph {

/// Where the pictures of a run go: to standard output, to the file of -o, or each to a file of its
/// own. Inputs may be added side by side, and all that it does may throw Failure.
class OutputSink {
 public:
  /// Appends one picture. It is called from several threads at once.
  using Draw = std::function<void(FunctionId, std::string& out)>;

  using DrawNth = std::function<void(std::size_t, std::string& out)>;

  /// A name for each picture's file, less its extension. It is called only if each gets a file.
  using Stems = std::function<std::vector<std::string>()>;

  enum class Folders : std::uint8_t { one, one_for_each_input };

  OutputSink(const Options&, Console&, Folders = Folders::one_for_each_input);

  [[nodiscard]] const Format& format() const { return format_; }

  /// How deep to read a function to draw it in this format.
  [[nodiscard]] Depth depth() const { return format_.is_detailed ? Depth::remarks : Depth::flow; }

  [[nodiscard]] RenderOptions render_options(std::string_view file) const {
    return {file, options_.labels, format_.is_detailed};
  }

  /// Draws each selected function; a file of its own is called NAME + `suffix` + the extension. A
  /// page holds them all, and is named as for add_module.
  void add_functions(Input&, std::string_view suffix, const Draw&);

  /// Draws one picture of the whole input; a file of its own is called STEM + `suffix` + the
  /// extension.
  void add_module(Input&, std::string_view suffix, const std::function<void(std::string& out)>&);

  /// Draws `count` pictures. A page is named as for add_module, after the input at that place on
  /// the command line. `why_none` says why there is rightly no picture, if that is so.
  void add_pictures(std::size_t position, std::size_t count, const Stems&,
                    std::string_view page_suffix, const DrawNth&, std::string why_none = "");

  /// Has the closing line name the pictures with this suffix that earlier runs left in the folder.
  void look_for_leftovers(std::string_view suffix) { leftover_suffix_ = suffix; }

  /// Completes the file of -o, or names the files written.
  void finish();

 private:
  /// The pictures of one input.
  struct Set {
    std::size_t position;  // on the command line
    OrderedSlot slot;
    std::size_t count;
    DrawNth draw;
    std::string why_none;  // empty if there are pictures, or only faults explain their lack
    std::function<std::size_t(std::size_t)> source_bytes = {};  // of each, where that is known
  };

  [[nodiscard]] bool is_streamed(std::size_t position) const;
  [[nodiscard]] std::string folder_of(std::size_t position) const;
  void add_set(const Set&, const Stems&, std::string_view page_suffix);
  void add_whole(const Set&, std::string_view suffix);
  void draw_in_order(const Set&, const std::function<void(std::string_view)>& write) const;
  void add_page(const Set&, const std::string& path);
  void add_to_stream(const Set&);
  void add_only_graph(const Set&);
  [[nodiscard]] std::vector<std::string> claim_paths(const Set&,
                                                     const std::vector<std::string>& stems);
  void add_files(const Set&, const std::vector<std::string>& paths);
  void open_stream();
  void write_to_stream(std::string_view text);
  [[nodiscard]] std::string explain_if_empty(Input&) const;
  [[nodiscard]] std::string notice(const std::string& text) const;
  void protect_inputs(const std::string& path) const;
  [[nodiscard]] std::vector<std::string> leftovers() const;
  [[nodiscard]] std::string closing_line() const;

  const Options& options_;
  Console& console_;
  const Format& format_;
  std::set<FileIdentity> inputs_;
  std::vector<std::string> folders_;       // one for each input, where there are several
  std::optional<OutputFile> stream_;       // the file of -o
  std::optional<std::string> only_graph_;  // held back until no second one can come
  std::string why_none_streamed_;
  std::vector<std::string> written_;
  std::string_view leftover_suffix_;
  std::size_t streamed_ = 0;
  bool is_stream_open_ = false;
};

}  // namespace graph
