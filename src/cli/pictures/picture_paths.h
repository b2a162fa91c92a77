#pragma once

#include <set>
#include <string>
#include <vector>

#include "cli/common_options.h"
#include "cli/pictures/picture_options.h"
#include "support/files.h"

namespace graph {

/// Knows where the files of pictures go, and which files are inputs.
class PicturePaths {
 public:
  /// Where the pictures of several inputs go.
  enum class Folders : std::uint8_t { one, one_for_each_input };

  PicturePaths(const CommonOptions&, std::string directory, Folders);

  /// The folder for the input at this place on the command line; empty for the current directory.
  [[nodiscard]] std::string folder_of(std::size_t position) const;

  /// Throws Failure if the path leads to an input.
  void refuse_input(const std::string& path) const;

 private:
  std::string directory_;
  std::set<FileIdentity> inputs_;
  std::vector<std::string> folders_;  // empty if all inputs share the directory
};

/// An empty `directory` stands for the current directory.
[[nodiscard]] std::string join_path(const std::string& directory, const std::string& name);

}  // namespace graph
