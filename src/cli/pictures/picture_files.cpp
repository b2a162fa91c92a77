#include "cli/pictures/picture_files.h"

#include <algorithm>
#include <atomic>
#include <filesystem>

#include "cli/overwriting.h"
#include "support/text.h"

namespace graph {
namespace {

/// Returns a list such as "a, b and c", or "a, b, c and 2 more files".
std::string name_some(const std::vector<std::string>& paths) {
  constexpr std::size_t most_named = 3;
  std::string list = paths[0];
  for (std::size_t i = 1; i < std::min(paths.size(), most_named); ++i)
    list += (i + 1 == paths.size() ? " and " : ", ") + paths[i];
  if (paths.size() > most_named) list += " and " + counted(paths.size() - most_named, "more file");
  return list;
}

}  // namespace

std::vector<std::string> PictureFiles::claim_paths(const PictureSet& set,
                                                   const std::vector<std::string>& stems) {
  const std::string folder = paths_.folder_of(set.position);
  std::vector<std::string> paths;
  for (const std::string& stem : stems) {
    paths.push_back(join_path(folder, fmt::format("{}.{}", stem, format_.extension)));
    paths_.refuse_input(paths.back());
  }
  if (!options_.output.force) check_chosen_paths(paths, format_, threads_);
  if (!folder.empty()) make_directories(folder);
  set.slot.then([this, paths] { written_.insert(written_.end(), paths.begin(), paths.end()); });
  return paths;
}

void PictureFiles::add_page(const PictureSet& set, const std::string& stem) {
  OutputFile file(claim_paths(set, {stem})[0], OutputFile::IfSpecial::replace);
  file.write(page_head());
  draw_in_order(set, threads_, [&](std::string_view text) { file.write(text); });
  file.write(page_tail());
  file.commit();
}

void PictureFiles::add_each(const PictureSet& set, const std::vector<std::string>& stems) {
  const std::vector<std::string> paths = claim_paths(set, stems);
  const bool is_slow = format_.holds == Format::one_binary_graph;  // Graphviz lays out each one
  std::atomic<std::size_t> done = 0;
  parallel_for(paths.size(), threads_, [&](std::size_t index) {
    std::string text;
    set.draw(index, text);
    OutputFile file(paths[index], OutputFile::IfSpecial::replace);
    file.write(text);
    file.commit();
    if (is_slow) console_.show_progress(fmt::format("{} of {}", ++done, paths.size()));
  });
  if (is_slow) console_.clear_progress();
}

std::vector<std::string> PictureFiles::leftovers(std::string_view suffix) const {
  if (suffix.empty()) return {};
  std::set<std::string> found;
  std::error_code absent;
  const std::string& folder = options_.directory;
  for (const auto& entry :
       std::filesystem::directory_iterator(folder.empty() ? "." : folder, absent)) {
    const std::string name = entry.path().filename().string();
    for (const Format& format : formats)
      if (name.ends_with(fmt::format("{}.{}", suffix, format.extension)))
        found.insert(join_path(folder, name));
  }
  for (const std::string& path : written_) found.erase(path);
  return {found.begin(), found.end()};
}

std::string PictureFiles::closing_line(std::string_view leftover_suffix) const {
  std::string line = written_.empty() ? "" : "wrote " + name_some(written_);
  const std::vector<std::string> stale = leftovers(leftover_suffix);
  if (stale.empty()) return line;
  return fmt::format("{}; {} {} left from an earlier run, and may be out of date",
                     line.empty() ? "wrote nothing" : line, name_some(stale),
                     stale.size() > 1 ? "are" : "is");
}

}  // namespace graph
