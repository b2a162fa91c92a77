#include "fuzz/workbench.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <sstream>

#include "support/failure.h"
#include "support/files.h"

namespace graph::fuzz {
namespace {

/// Takes over both output streams while it lives. Descriptor 2 is left alone, since that is where
/// the sanitizers report.
class Capture {
 public:
  Capture()
      : output_(memfd_create("output", 0)), real_output_(dup(STDOUT_FILENO)), real_errors_(stderr) {
    if (dup2(output_.get(), STDOUT_FILENO) < 0) throw io_failure("capture", "<stdout>", errno);
    stderr = open_memstream(&bytes_, &size_);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  ~Capture() {
    dup2(real_output_.get(), STDOUT_FILENO);
    std::fclose(std::exchange(stderr, real_errors_));
    std::free(bytes_);
  }

  [[nodiscard]] std::string output() const {
    return std::string(FileBytes::load(fmt::format("/dev/fd/{}", output_.get())).view());
  }

  [[nodiscard]] std::string errors() const {
    std::fflush(stderr);
    return {bytes_, size_};
  }

 private:
  Descriptor output_;
  Descriptor real_output_;
  std::FILE* real_errors_;
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace

Workbench::Workbench(std::filesystem::path folder) : folder_(std::move(folder)) {
  make_directories(folder_);
}

Workbench::~Workbench() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Workbench::put(const std::string& name, std::string_view text) const {
  // Making a file anew, or emptying it first, takes longer than most trials.
  const Descriptor file(open((folder_ / name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  if (ftruncate(file.get(), static_cast<off_t>(text.size())) != 0)
    throw io_failure("write", name, errno);
  write_all(file.get(), text, name);
}

const Action& Workbench::action_for(const std::string& command) {
  if (const auto known = actions_.find(command); known != actions_.end()) return known->second;
  std::vector<std::string> words = {"--jobs", "1"};
  std::istringstream line(command);
  for (std::string word; line >> word;) {
    std::replace(word.begin(), word.end(), '~', ' ');
    words.push_back(word[0] == '$' ? (folder_ / word.substr(1)).string() : word);
  }
  return actions_.emplace(command, parse_arguments(words)).first->second;
}

std::string Workbench::take_files() const {
  std::string all;
  if (!std::filesystem::exists(folder_ / "out")) return all;
  const std::filesystem::directory_iterator files(folder_ / "out");
  for (const std::filesystem::path& path :
       std::set<std::filesystem::path>(begin(files), end(files)))
    all += FileBytes::load(path).view();
  std::filesystem::remove_all(folder_ / "out");
  return all;
}

Result Workbench::run(const std::string& command) {
  const Action& action = action_for(command);
  const Capture capture;
  Console console;
  try {
    action(console);
  } catch (const Failure& failure) {
    console.fail(failure.what());
  }
  return {console.status(), capture.output() + take_files(), capture.errors()};
}

}  // namespace graph::fuzz
