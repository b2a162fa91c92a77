#pragma once

#include <string>
#include <vector>

#include "cli/console.h"
#include "cli/pictures/picture_paths.h"
#include "cli/pictures/picture_set.h"

namespace graph {

/// Writes pictures to files whose names graph chooses, and remembers those names.
class PictureFiles {
 public:
  PictureFiles(const PictureOptions& options, const Format& format, const PicturePaths& paths,
               unsigned threads, const Console& console)
      : options_(options), format_(format), paths_(paths), threads_(threads), console_(console) {}

  /// Writes each picture to a file of its own. A stem is a file's name without its extension.
  void add_each(const PictureSet&, const std::vector<std::string>& stems);

  /// Writes all the pictures to one HTML page.
  void add_page(const PictureSet&, const std::string& stem);

  /// Returns a line that names the files written. If `leftover_suffix` is not empty, the line also
  /// names the pictures with that suffix that earlier runs left in the directory.
  [[nodiscard]] std::string closing_line(std::string_view leftover_suffix) const;

 private:
  [[nodiscard]] std::vector<std::string> claim_paths(const PictureSet&,
                                                     const std::vector<std::string>& stems);
  [[nodiscard]] std::vector<std::string> leftovers(std::string_view suffix) const;

  const PictureOptions& options_;
  const Format& format_;
  const PicturePaths& paths_;
  unsigned threads_;
  const Console& console_;
  std::vector<std::string> written_;
};

}  // namespace graph
