#include "support/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "support/failure.h"

namespace graph {
namespace {

constexpr mode_t default_mode = 0666;
constexpr mode_t all_permissions = 0777;

/// A link such as /dev/stdout stands for a file that is already open. Replacing that file by name
/// would not reach whoever has it open.
bool is_open_file(const std::filesystem::path& link) {
  std::error_code ignored;
  const std::string folder = std::filesystem::canonical(link.parent_path() / ".", ignored).string();
  return folder.starts_with("/proc/") || folder == "/dev/fd";
}

/// Where a chain of links ends, whether or not a file is there yet.
std::string follow_links(const std::string& path) {
  // The system refuses a cycle of links, or another user's link in /tmp, and so do we.
  if (struct stat facts{}; stat(path.c_str(), &facts) != 0 && errno != ENOENT)
    throw io_failure("write", path, errno);
  std::filesystem::path place = path;
  for (std::error_code error;;) {
    const std::filesystem::path next = std::filesystem::read_symlink(place, error);
    if (error || is_open_file(place)) return place;
    place = place.parent_path() / next;
  }
}

}  // namespace

std::optional<FileIdentity> identify(const std::string& path) {
  struct stat facts {};
  const int result = path == "-" ? fstat(STDIN_FILENO, &facts) : stat(path.c_str(), &facts);
  if (result != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  return FileIdentity{facts.st_dev, facts.st_ino};
}

bool is_read_only(const std::string& path) {
  constexpr mode_t write_permissions = S_IWUSR | S_IWGRP | S_IWOTH;
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return false;
  return (facts.st_mode & write_permissions) == 0 ||
         (access(path.c_str(), W_OK) != 0 && errno == EACCES);
}

// std::filesystem would make a path of each entry, and /usr/bin has thousands.
std::vector<std::string> list_folder(const std::string& folder, std::string_view prefix) {
  std::vector<std::string> paths;
  DIR* const entries = opendir(folder.c_str());
  if (entries == nullptr) return paths;
  while (const dirent* const entry = readdir(entries))
    if (const std::string_view name = entry->d_name;
        name.starts_with(prefix) && name != "." && name != "..")
      paths.push_back(fmt::format("{}/{}", folder, name));
  closedir(entries);
  std::sort(paths.begin(), paths.end());
  return paths;
}

void make_directories(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw io_failure("make the directory", path, error.value());
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0) throw io_failure("write", name, errno);
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

OutputFile::OutputFile(std::string path, IfSpecial if_special)
    : path_(std::move(path)),
      target_(if_special == IfSpecial::write_through ? follow_links(path_) : path_) {
  struct stat old {};
  const bool exists = lstat(target_.c_str(), &old) == 0;
  if (exists && S_ISREG(old.st_mode)) {
    // The new file keeps the old one's permissions, including those that the umask would remove.
    open_temporary(old.st_mode & all_permissions);
    fchmod(file_.get(), old.st_mode & all_permissions);
  } else if (exists && if_special == IfSpecial::write_through) {
    file_.reset(open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    if (file_.get() < 0) throw io_failure("write", path_, errno);
  } else {
    open_temporary(default_mode);
  }
}

OutputFile::~OutputFile() { remove_temporary(); }

void OutputFile::open_temporary(mode_t mode) {
  static std::atomic<unsigned> serial_number = 0;
  const std::string directory = target_.substr(0, target_.rfind('/') + 1);
  const Uninterrupted opening;
  while (temporary_.empty()) {
    std::string name = fmt::format("{}.graph-{}-{}.tmp", directory, getpid(), serial_number++);
    file_.reset(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file_.get() >= 0)
      temporary_ = std::move(name);
    else if (errno != EEXIST)
      throw io_failure("write", path_, errno);
  }
}

void OutputFile::remove_temporary() const {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void OutputFile::sync() {
  if (fsync(file_.get()) != 0) throw io_failure("write", path_, errno);
}

void OutputFile::commit() {
  if (!file_.reset()) throw io_failure("write", path_, errno);
  const Uninterrupted renaming;
  if (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0)
    throw io_failure("write", path_, errno);
  temporary_.clear();
}

}  // namespace graph
