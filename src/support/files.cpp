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

}  // namespace

std::optional<FileIdentity> identify(const std::string& path) {
  struct stat facts {};
  const int result = path == "-" ? fstat(STDIN_FILENO, &facts) : stat(path.c_str(), &facts);
  if (result != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  return FileIdentity{facts.st_dev, facts.st_ino};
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

OutputFile::OutputFile(std::string path, IfSpecial if_special) : path_(std::move(path)) {
  struct stat old {};
  const bool exists = lstat(path_.c_str(), &old) == 0;
  if (exists && S_ISREG(old.st_mode))
    open_draft(old.st_mode & all_permissions);  // a private file stays private
  else if (exists && if_special == IfSpecial::write_through)
    file_.reset(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, default_mode));
  else
    open_draft(default_mode);
  if (file_.get() < 0) throw io_failure("write", path_, errno);
  // And a shared one stays shared, whatever the umask.
  if (exists && S_ISREG(old.st_mode)) fchmod(file_.get(), old.st_mode & all_permissions);
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::open_draft(mode_t mode) {
  static std::atomic<unsigned> drafts = 0;
  const std::string directory = path_.substr(0, path_.rfind('/') + 1);
  do {
    draft_ = fmt::format("{}.graph-{}-{}.tmp", directory, getpid(), drafts++);
    file_.reset(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  } while (file_.get() < 0 && errno == EEXIST);
}

void OutputFile::sync() {
  if (fsync(file_.get()) != 0) throw io_failure("write", path_, errno);
}

void OutputFile::commit() {
  if (!file_.reset() || (!draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0))
    throw io_failure("write", path_, errno);
  draft_.clear();
}

}  // namespace graph
