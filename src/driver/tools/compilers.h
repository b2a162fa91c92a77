#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "driver/tools/tool.h"
#include "support/temporary_folder.h"

namespace graph {

/// Whether a file is named as C, C++ or Rust is.
[[nodiscard]] bool is_source_code(std::string_view path);

/// Whether it is, and some compiler turns such code into the language that the options ask for.
[[nodiscard]] bool has_compiler(std::string_view path, const ToolOptions&);

/// One run of clang, gcc or rustc on a source file. Its files last as long as this object does.
class CompilerRun {
 public:
  enum class Goal : std::uint8_t { ir, log_of_passes };

  /// Chooses the compiler and its flags. Throws Failure if none is installed.
  CompilerRun(std::string path, Goal, const ToolOptions&);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const ToolOptions& options() const { return options_; }

  /// Whether the compiler writes a file for each pass into folder(), as GCC does. Otherwise its log
  /// is on standard error.
  [[nodiscard]] bool writes_dump_files() const;
  [[nodiscard]] const std::string& folder() const { return folder_.path(); }

  /// Tells the user the command, and returns it to be run.
  [[nodiscard]] Invocation announce(Invocation::Errors) const;

  /// Calls `wait`, and turns the status with which compilers report errors into a Refusal.
  static void judge(const std::function<void()>& wait);

  /// Runs the compiler to its end, and returns the IR if that is the goal.
  FileBytes run() const;  // NOLINT(modernize-use-nodiscard)

 private:
  enum class Compiler : std::uint8_t { clang, gcc, rustc };
  using Words = std::vector<std::string>;

  [[nodiscard]] Compiler choose_compiler() const;
  [[nodiscard]] Words clang_command() const;
  [[nodiscard]] Words gcc_command() const;
  [[nodiscard]] Words rustc_command() const;
  [[nodiscard]] Words rustc_with_defaults() const;
  [[nodiscard]] bool is_rust_library() const;
  [[nodiscard]] Words c_flags() const;
  [[nodiscard]] Words c_operands() const;
  [[nodiscard]] bool is_given(std::string_view option) const;

  std::string path_;
  Goal goal_;
  const ToolOptions& options_;
  Compiler compiler_;
  TemporaryFolder folder_;
};

/// Compiles a source file to IR, with its names and its line tables.
[[nodiscard]] Content compile(const Content&, const ToolOptions&);

}  // namespace graph
