#include "fuzz/workbench.h"

#include <fcntl.h>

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
  explicit Capture(int output) : real_output_(dup(STDOUT_FILENO)), real_errors_(stderr) {
    dup2(output, STDOUT_FILENO);
    stderr = open_memstream(&bytes_, &size_);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  ~Capture() {
    dup2(real_output_.get(), STDOUT_FILENO);
    std::fclose(std::exchange(stderr, real_errors_));
    std::free(bytes_);
  }

  [[nodiscard]] std::string errors() const {
    std::fflush(stderr);
    return {bytes_, size_};
  }

 private:
  Descriptor real_output_;
  std::FILE* real_errors_;
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
};

int create(const std::filesystem::path& path) {
  // Some file systems wait for the disk when a file is overwritten, but not for a new one.
  unlink(path.c_str());
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0) throw io_failure("write", path.string(), errno);
  return file;
}

}  // namespace

Workbench::Workbench(std::filesystem::path folder) : folder_(std::move(folder)) {
  make_directories(folder_);
}

Workbench::~Workbench() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Workbench::put(const std::string& name, std::string_view text) const {
  write_all(Descriptor(create(folder_ / name)).get(), text, name);
}

const Call& Workbench::call_for(const std::string& command) {
  if (const auto known = calls_.find(command); known != calls_.end()) return known->second;
  std::vector<std::string> words;
  std::istringstream line(command);
  for (std::string word; line >> word;) {
    std::replace(word.begin(), word.end(), '~', ' ');
    words.push_back(word[0] == '$' ? (folder_ / word.substr(1)).string() : word);
  }
  Call call = parse_arguments(words).value();
  call.options.threads = 1;
  return calls_.emplace(command, call).first->second;
}

std::string Workbench::take_output() const {
  std::string all(Source::load(folder_ / "stdout").text());
  if (!std::filesystem::exists(folder_ / "out")) return all;
  const std::filesystem::directory_iterator files(folder_ / "out");
  for (const std::filesystem::path& path :
       std::set<std::filesystem::path>(begin(files), end(files)))
    all += Source::load(path).text();
  std::filesystem::remove_all(folder_ / "out");
  return all;
}

Result Workbench::run(const std::string& command) {
  const Call& call = call_for(command);
  const Descriptor output(create(folder_ / "stdout"));
  const Capture capture(output.get());
  Console console;
  try {
    call.command->run(call.options, console);
  } catch (const Failure& failure) {
    console.fail(failure.what());
  }
  return {console.status(), take_output(), capture.errors()};
}

}  // namespace graph::fuzz
