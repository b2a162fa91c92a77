#pragma once

#include <optional>
#include <string>

#include "cli/console.h"
#include "cli/pictures/picture_set.h"
#include "support/files.h"

namespace graph {

/// Writes the pictures of all inputs, one after another, to standard output or to the file of -o.
class PictureStream {
 public:
  PictureStream(const OutputOptions& output, const Format& format, unsigned threads)
      : output_(output), format_(format), threads_(threads) {}

  void add(const PictureSet&);

  /// Writes what remains. The status of the run decides whether the file of -o is kept.
  void finish(Status);

  [[nodiscard]] bool is_open() const { return is_open_; }

 private:
  void open();
  void write(std::string_view text);
  void add_only_graph(const PictureSet&);

  const OutputOptions& output_;
  const Format& format_;
  unsigned threads_;
  std::optional<OutputFile> file_;         // empty for standard output
  std::optional<std::string> only_graph_;  // kept until it is certain that no second graph comes
  std::string why_none_;
  std::size_t count_ = 0;
  bool is_open_ = false;
};

}  // namespace graph
