#include "driver/tools/compilers.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "driver/tools/installed.h"
#include "support/lines.h"
#include "support/source_files.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr WordList c_extensions = ".c .i";
// The compilers also know `.cp`, but that is how the name of one of GCC's dumps ends.
constexpr WordList cpp_extensions = ".cc .cpp .cxx .c++ .C .CPP .ii";

/// Unlike graph's own readers, the compilers mind the case of an extension.
bool has_extension(std::string_view path, WordList extensions) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return !extension.empty() && contains(extensions, extension);
}

bool is_rust(std::string_view path) { return has_extension(path, ".rs"); }

void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// The clang that the user would run. Debian has only a numbered name unless `clang` is installed.
std::optional<std::string> default_clang() {
  return is_on_path("clang") ? "clang" : newest_llvm_program("clang");
}

/// LLVM's options for the log that says the most. -print-module-scope would also show the whole
/// function after each loop pass, but it takes quadratic time.
std::vector<std::string> log_options(unsigned llvm_release, const ToolOptions& options) {
  constexpr unsigned first_with_machine_changes = 15;
  if (llvm_release < first_with_machine_changes && options.language != "llvm")
    return {"-print-before-all", "-print-after-all"};
  constexpr unsigned first_with_function_scope = 22;
  return {"-print-changed", llvm_release >= first_with_function_scope ? "-print-loop-func-scope"
                                                                      : "-print-before-changed"};
}

/// rustc would refuse to name a crate after a file such as `a.b.rs`.
std::string crate_name_for(const std::string& path) {
  std::string name = std::filesystem::path(path).stem().string();
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return name;
}

std::string quoted_for_shell(const std::string& word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view("+,-./:=@_").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) c == '\'' ? quoted += "'\\''" : quoted += c;
  return quoted + "'";
}

}  // namespace

bool is_source_code(std::string_view path) {
  return has_extension(path, c_extensions) || has_extension(path, cpp_extensions) || is_rust(path);
}

bool has_compiler(std::string_view path, const ToolOptions& options) {
  return is_source_code(path) && (options.language.empty() || options.language == "llvm" ||
                                  (contains("mir gimple", options.language) && !is_rust(path)));
}

CompilerRun::CompilerRun(std::string path, Goal goal, const ToolOptions& options)
    : path_(std::move(path)), goal_(goal), options_(options), compiler_(choose_compiler()) {}

CompilerRun::Compiler CompilerRun::choose_compiler() const {
  const bool is_c = !is_rust(path_);
  if (!is_c && is_on_path("rustc")) return Compiler::rustc;
  if (is_c && options_.language != "gimple" && default_clang()) return Compiler::clang;
  if (is_c && !contains("llvm mir", options_.language) && is_on_path("gcc")) return Compiler::gcc;
  const std::string_view needed = !is_c                           ? "rustc"
                                  : options_.language.empty()     ? "clang or gcc"
                                  : options_.language == "gimple" ? "gcc"
                                                                  : "clang";
  throw Failure(fmt::format("cannot read '{}': it is source code, so install {}", path_, needed));
}

bool CompilerRun::writes_dump_files() const { return compiler_ == Compiler::gcc; }

bool CompilerRun::is_given(std::string_view option) const {
  return std::any_of(options_.compiler_flags.begin(), options_.compiler_flags.end(),
                     [&](const std::string& flag) { return flag.starts_with(option); });
}

/// Flags copied from a build may ask for a list of dependencies, which would be left beside the
/// output.
CompilerRun::Words CompilerRun::c_flags() const {
  Words words = options_.compiler_flags;
  if (is_given("-MD") || is_given("-MMD")) append(words, {"-MF", folder_.path_of("dependencies")});
  return words;
}

/// clang and gcc hand a file's base name to their back ends, which take one that starts with `@`
/// for a response file, wherever the file is. So such a file is included into an empty one.
CompilerRun::Words CompilerRun::c_operands() const {
  if (!std::filesystem::path(path_).filename().string().starts_with('@'))
    return {as_operand(path_)};
  return {"-include", as_operand(path_), "-x", has_extension(path_, c_extensions) ? "c" : "c++",
          "/dev/null"};
}

// In each command the user's flags follow those that they may override, such as the one for -g.
CompilerRun::Words CompilerRun::clang_command() const {
  Words words = {default_clang().value(), "-S", "-fno-discard-value-names",
                 "-fno-crash-diagnostics"};
  // This pass follows register allocation and block placement on every target.
  if (goal_ == Goal::ir && options_.language == "mir")
    append(words, {"-mllvm", "-stop-before=patchable-function"});
  else if (goal_ == Goal::ir)
    append(words, {"-emit-llvm", "-gline-tables-only"});
  else
    for (const std::string& option : log_options(llvm_release_of(words[0], "--version"), options_))
      append(words, {"-mllvm", option});
  append(words, c_flags());
  append(words, c_operands());
  append(words, {"-o", goal_ == Goal::ir ? "-" : "/dev/null"});
  return words;
}

// With -flto, GCC would leave most passes to the linker.
CompilerRun::Words CompilerRun::gcc_command() const {
  Words words = {"gcc", "-S"};
  if (goal_ == Goal::ir)
    append(words, {"-fdump-tree-optimized-blocks-details-lineno=stdout"});
  else
    append(words, {"-fdump-tree-all-blocks-details", "-fdump-ipa-cp-blocks-details",
                   "-fdump-ipa-inline-blocks-details", "-dumpdir", folder_.path_of("")});
  append(words, c_flags());
  append(words, c_operands());
  append(words, {"-fno-lto", "-o", "/dev/null"});
  return words;
}

// rustc refuses an option such as --edition if it is given twice.
CompilerRun::Words CompilerRun::rustc_with_defaults() const {
  Words words = {"rustc"};
  if (!is_given("--edition")) words.emplace_back("--edition=2021");
  if (!is_given("--crate-name"))
    words.push_back("--crate-name=" + (options_.is_compared ? "main" : crate_name_for(path_)));
  return words;
}

/// The wrong kind of crate would silently lack functions. Macros and `cfg` can decide whether there
/// is a `main`, so rustc itself is asked.
bool CompilerRun::is_rust_library() const {
  const FileBytes source = FileBytes::load(path_);
  if (source.view().find("main") == std::string_view::npos) return true;
  for (std::string_view rest = source.view(); !rest.empty();)
    if (trim(take_line(rest).text).starts_with("#![no_main]")) return true;

  Words words = rustc_with_defaults();
  append(words, options_.compiler_flags);
  append(words, {as_operand(path_), "--out-dir", folder(), "--emit=metadata"});
  constexpr std::string_view no_main_found = "E0601";
  bool lacks_main = false;
  const auto look = [&](std::string_view line) {
    lacks_main |= line.find(no_main_found) != std::string_view::npos;
  };
  try {
    std::ignore =
        run_tool(path_, {.words = std::move(words), .has_children = true}, {.on_message = look});
  } catch (const FailedProgram&) {
    return lacks_main;
  }
  return false;
}

CompilerRun::Words CompilerRun::rustc_command() const {
  Words words = rustc_with_defaults();
  // Unless the build is incremental, rustc leaves a small function of a library for other crates to
  // compile, and the IR then lacks it.
  if (!is_given("--crate-type") && !is_given("--test") && is_rust_library())
    append(words, {"--crate-type=lib", "-Cincremental=" + folder_.path_of("cache")});
  if (goal_ == Goal::ir) {
    if (!is_given("-g")) words.emplace_back("-Cdebuginfo=1");
  } else {
    for (const std::string& option : log_options(llvm_release_of("rustc", "-vV"), options_))
      words.push_back("-Cllvm-args=" + option);
  }
  append(words, options_.compiler_flags);
  append(words, {as_operand(path_), "-Ccodegen-units=1", "--out-dir", folder(),
                 goal_ == Goal::ir ? "--emit=llvm-ir=" + folder_.path_of("ir.ll")
                                   : "--emit=asm=" + folder_.path_of("code.s")});
  return words;
}

Invocation CompilerRun::announce(Invocation::Errors errors) const {
  Words words = compiler_ == Compiler::clang ? clang_command()
                : compiler_ == Compiler::gcc ? gcc_command()
                                             : rustc_command();
  std::string line;
  for (std::string word : words) {
    // The folder's name is random, and graph prints the same on every run.
    if (const std::size_t at = word.find(folder()); at != std::string::npos)
      word.replace(at, folder().size(), "TMP");
    line += (line.empty() ? "" : " ") + quoted_for_shell(word);
  }
  options_.on_command(line);
  return {.words = std::move(words), .errors = errors, .has_children = true};
}

void CompilerRun::judge(const std::function<void()>& wait) try {
  wait();
} catch (const FailedProgram& failure) {
  if (failure.status != 1) throw;
  throw Refusal("the compiler has reported errors");
}

FileBytes CompilerRun::run() const {
  FileBytes output("");
  judge([&] { output = run_tool(path_, announce(Invocation::Errors::collected), options_); });
  if (const std::string file = folder_.path_of("ir.ll"); is_loadable(file))
    output = FileBytes::load(file);
  // GCC's dump is rightly empty if the file defines no function.
  if (output.view().empty() && compiler_ != Compiler::gcc)
    throw Failure(
        fmt::format("cannot read '{}': with these flags, the compiler wrote no IR", path_));
  return output;
}

// The lines that graph reports are those of the IR, so they must not pass for the source file's.
Content compile(const Content& source, const ToolOptions& options) {
  return {source.name + std::string(compiled_suffix),
          CompilerRun(source.path, CompilerRun::Goal::ir, options).run()};
}

}  // namespace graph
