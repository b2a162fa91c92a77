#include "cli/pictures/picture_paths.h"

#include <filesystem>
#include <map>

#include "output/writers/file_names.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

std::vector<std::string> folder_names(const std::vector<InputPath>& inputs,
                                      const std::string& directory) {
  std::map<std::string, std::size_t> uses;
  for (const InputPath& input : inputs) ++uses[input.stem];
  std::vector<std::string> names;
  for (const InputPath& input : inputs) {
    // Inputs with the same stem are told apart by their paths. A number would depend on the order.
    std::string name = uses[input.stem] > 1 && input.path != "-"
                           ? std::filesystem::path(input.name).replace_extension().string()
                           : input.stem;
    // A file may already have the folder's name, as the program `x` that is built from x.c does.
    while (name.find('/') == std::string::npos && identify(join_path(directory, name)))
      name += "-graphs";
    names.push_back(std::move(name));
  }
  return file_stems(names);
}

}  // namespace

PicturePaths::PicturePaths(const CommonOptions& options, std::string directory, Folders folders)
    : directory_(std::move(directory)) {
  const auto protect = [&](const std::string& path) {
    if (const auto identity = identify(path)) inputs_.insert(*identity);
  };
  for (const std::string& operand : options.operands) protect(operand);
  for (const InputPath& input : options.files)
    if (input.is_member) protect(input.path);
  if (options.files.size() > 1 && folders == Folders::one_for_each_input)
    folders_ = folder_names(options.files, directory_);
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

}  // namespace graph
