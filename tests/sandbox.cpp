#include "sandbox.h"

#include <sys/wait.h>

#include <cstdlib>

namespace graph::test {

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "graph-test-XXXXXX";
  BOOST_REQUIRE(mkdtemp(pattern.data()) != nullptr);
  top_ = pattern;
  std::filesystem::create_directory(top_ / "work");
  std::filesystem::create_directory(top_ / "bin");
  const char* const program = std::getenv("GRAPH");
  std::filesystem::create_symlink(std::filesystem::absolute(program != nullptr ? program : "graph"),
                                  top_ / "bin/graph");
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(top_, ignored);
}

Outcome Sandbox::run(const std::string& command) const {
  write_file(top_ / "script", command + "\n");
  const std::string line = fmt::format(
      R"(ROOT=$PWD; export ROOT; cd '{0}/work' && PATH='{0}/bin':$PATH bash -o pipefail ../script </dev/null >../out 2>../err)",
      top_.string());
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_file(top_ / "out"), read_file(top_ / "err")};
}

std::string Sandbox::output_of(const std::string& command) const {
  const Outcome outcome = run(command);
  BOOST_CHECK_MESSAGE(outcome.status == 0, command << ": status " << outcome.status << "\n"
                                                   << outcome.err);
  return outcome.out;
}

void Sandbox::expect_refusal(const std::string& command, int status,
                             const std::string& message) const {
  const Outcome outcome = run(command);
  BOOST_CHECK_MESSAGE(outcome.status == status && contains(outcome.err, message),
                      command << ": status " << outcome.status << "\n"
                              << outcome.err);
}

void Sandbox::put(const std::string& name, const std::string& text) const {
  write_file(top_ / "work" / name, text);
}

std::string Sandbox::get(const std::string& name) const { return read_file(top_ / "work" / name); }

Strings Sandbox::files(const std::string& folder) const {
  return files_under(top_ / "work" / folder);
}

std::string trivial_function(const std::string& name) {
  return "define void @" + name + "() {\n  ret void\n}\n";
}

}  // namespace graph::test
