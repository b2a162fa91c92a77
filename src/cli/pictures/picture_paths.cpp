#include "cli/pictures/picture_paths.h"

#include <filesystem>
#include <map>

#include "output/writers/file_names.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

std::vector<std::string> folder_names(const std::vector<std::string>& inputs,
                                      const std::string& directory) {
  std::map<std::string, std::size_t> uses;
  for (const std::string& path : inputs) ++uses[stem_of(path)];
  std::vector<std::string> names;
  for (const std::string& path : inputs) {
    // Inputs with the same stem are told apart by their paths. A number would depend on the order.
    std::string name = uses[stem_of(path)] > 1 && path != "-"
                           ? std::filesystem::path(path).replace_extension().string()
                           : stem_of(path);
    // A file may already have the folder's name, as the program `x` that is built from x.c does.
    while (name.find('/') == std::string::npos && identify(join_path(directory, name)))
      name += "-graphs";
    names.push_back(std::move(name));
  }
  return file_stems(names);
}

}  // namespace

PicturePaths::PicturePaths(const std::vector<std::string>& inputs, std::string directory,
                           Folders folders)
    : directory_(std::move(directory)) {
  for (const std::string& path : inputs)
    if (const auto identity = identify(path)) inputs_.insert(*identity);
  if (inputs.size() > 1 && folders == Folders::one_for_each_input)
    folders_ = folder_names(inputs, directory_);
}

std::string PicturePaths::folder_of(std::size_t position) const {
  return folders_.empty() ? directory_ : join_path(directory_, folders_[position]);
}

void PicturePaths::refuse_input(const std::string& path) const {
  if (const auto identity = identify(path); identity && inputs_.contains(*identity))
    throw Failure(quote(path) +
                  " is an input, so graph will not write over it; choose another "
                  "place with -o or -d");
}

std::string join_path(const std::string& directory, const std::string& name) {
  return directory.empty() || directory.ends_with('/') ? directory + name : directory + "/" + name;
}

std::string stem_of(const std::string& path) {
  // A log of passes may be a folder, whose name the shell completes with a slash.
  const std::string name = path.substr(0, path.find_last_not_of('/') + 1);
  return path == "-" ? "stdin" : std::filesystem::path(name).stem().string();
}

}  // namespace graph
