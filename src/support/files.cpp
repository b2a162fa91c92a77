#include "support/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "support/failure.h"

namespace graph {
namespace {

constexpr mode_t default_mode = 0666;
constexpr mode_t all_permissions = 0777;

/// /dev/stdout and its kin stand for a file that is open already, and would not see a new one.
bool is_open_file(const std::filesystem::path& link) {
  std::error_code ignored;
  const std::string folder = std::filesystem::canonical(link.parent_path() / ".", ignored).string();
  return folder.starts_with("/proc/") || folder == "/dev/fd";
}

/// Where a chain of links ends, whether or not a file is there yet.
std::string follow_links(const std::string& path) {
  // The system has the last word on a circle, and on a stranger's link in /tmp.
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
    open_draft(old.st_mode & all_permissions);           // a private file stays private
    fchmod(file_.get(), old.st_mode & all_permissions);  // and a shared one shared
  } else if (exists && if_special == IfSpecial::write_through) {
    file_.reset(open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    if (file_.get() < 0) throw io_failure("write", path_, errno);
  } else {
    open_draft(default_mode);
  }
}

OutputFile::~OutputFile() { remove_draft(); }

void OutputFile::open_draft(mode_t mode) {
  static std::atomic<unsigned> drafts = 0;
  const std::string directory = target_.substr(0, target_.rfind('/') + 1);
  const Uninterrupted opening;
  while (draft_.empty()) {
    std::string name = fmt::format("{}.graph-{}-{}.tmp", directory, getpid(), drafts++);
    file_.reset(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file_.get() >= 0)
      draft_ = std::move(name);
    else if (errno != EEXIST)
      throw io_failure("write", path_, errno);
  }
}

void OutputFile::remove_draft() const {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::sync() {
  if (fsync(file_.get()) != 0) throw io_failure("write", path_, errno);
}

void OutputFile::commit() {
  if (!file_.reset()) throw io_failure("write", path_, errno);
  const Uninterrupted renaming;
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0)
    throw io_failure("write", path_, errno);
  draft_.clear();
}

}  // namespace graph
