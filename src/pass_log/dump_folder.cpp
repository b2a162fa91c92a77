#include "pass_log/dump_folder.h"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <tuple>
#include <utility>

#include "support/failure.h"

namespace graph::pass_log {
namespace {

/// The dumps before and after a pass have the same number. In LLVM 22, so has the note that the
/// next pass did away with its loop.
enum class Moment : std::uint8_t { before, after, invalidated };

Moment moment_of(std::string_view name) {
  if (name.ends_with("-before.ll")) return Moment::before;
  return name.ends_with("-invalidated.ll") ? Moment::invalidated : Moment::after;
}

/// A file of -ir-dump-directory, such as `12-MODULE-function-HASH-SROAPass-after.ll`. The members
/// are in the order by which files are sorted.
struct DumpFile {
  std::string module;  // a hash of its name
  std::uint64_t number = 0;
  Moment moment = Moment::before;
  std::string path;

  bool operator<(const DumpFile& other) const {
    return std::tie(module, number, moment, path) <
           std::tie(other.module, other.number, other.moment, other.path);
  }
};

std::optional<DumpFile> as_dump_file(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  DumpFile file{.module = "", .moment = moment_of(name), .path = path.string()};
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), file.number);
  if (error != std::errc() || *end != '-' || !name.ends_with(".ll")) return std::nullopt;
  const std::string_view rest(end + 1);
  file.module = rest.substr(0, rest.find('-'));
  return file;
}

std::vector<DumpFile> list_dump_files(const std::string& folder) {
  std::vector<DumpFile> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (std::optional<DumpFile> file = as_dump_file(entry->path())) files.push_back(*file);
  if (error) throw io_failure("read", folder, error.value());
  if (files.empty())
    throw Failure("cannot read '" + folder +
                  "': it is a folder with no file of -ir-dump-directory");
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

std::vector<std::vector<std::string>> files_of_log(const std::string& path) {
  std::error_code ignored;  // Opening the file reports it.
  if (path == "-" || !std::filesystem::is_directory(path, ignored)) return {{path}};
  std::vector<std::vector<std::string>> modules;
  std::string module;
  for (DumpFile& file : list_dump_files(path)) {
    if (std::exchange(module, file.module) != file.module || modules.empty())
      modules.emplace_back();
    modules.back().push_back(std::move(file.path));
  }
  return modules;
}

}  // namespace graph::pass_log
