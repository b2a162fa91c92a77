#pragma once

#include <filesystem>
#include <string>

#include "helpers.h"

namespace graph::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// An empty folder in which a test runs shell commands. There, `graph` is the program that the
/// environment variable GRAPH names, and $ROOT is the repository.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  [[nodiscard]] Outcome run(const std::string& command) const;

  /// The standard output of a command that has to succeed.
  std::string output_of(const std::string& command) const;  // NOLINT(modernize-use-nodiscard)

  /// Checks that a command ends with `status`, and with `message` on standard error.
  void expect_refusal(const std::string& command, int status, const std::string& message) const;

  void put(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string get(const std::string& name) const;
  [[nodiscard]] Strings files(const std::string& folder = ".") const;

 private:
  std::filesystem::path top_;
};

/// A function that only returns, as LLVM IR.
std::string trivial_function(const std::string& name);

}  // namespace graph::test
