#include "cli/overwriting.h"

#include <algorithm>
#include <filesystem>

#include "bril/parse.h"
#include "driver/languages.h"
#include "support/binary_format.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr WordList code_extensions =
    "bc mir s asm o obj a so rlib c h i cc cpp cxx c++ hh hpp hxx ii m mm cu cl hip hlsl rs go zig "
    "swift d f f90 jl hs ml mli py js java kt l y yy";

bool is_named_like_code(const std::string& path) {
  if (extension_of(path) == "json") return false;  // it is one of graph's formats too
  const auto has_name = [&](const Language& language) { return language.has_name(path); };
  return contains(code_extensions, extension_of(path)) ||
         std::any_of(languages().begin(), languages().end(), has_name);
}

/// The name of the language that a file is in, or of another kind of input. It is empty if the file
/// is absent, is a picture, or is of no such kind.
std::string_view kind_of_input(const std::string& path) {
  if (!identify(path) || !is_loadable(path)) return "";
  const FileBytes bytes = FileBytes::load(path);
  const auto is_own = [&](const Format& format) { return format.is_own(bytes.view()); };
  if (bytes.view().starts_with("digraph") || std::any_of(formats.begin(), formats.end(), is_own))
    return "";
  if (binary_format_of(bytes.view()) != BinaryFormat::none) return "binary";

  const Source source = Source::load(path);
  const auto holds = [&](std::string_view part) {
    return source.text().find(part) != std::string_view::npos;
  };
  if (bril::is_json(source.text())) return holds("\"functions\"") ? "json" : "";
  if (const Language* const language = language_of_text(source.text())) return language->name;
  return holds("*** IR Dump ") || holds("\ndefine ") ? "llvm" : "";
}

[[noreturn]] void refuse_as_forgotten(const std::string& reason, std::string_view other_way = "") {
  throw Failure(fmt::format("{}; is the output's name missing after -o?{}", reason, other_way));
}

void check_permissions(const OutputOptions& output) {
  if (!output.force && is_read_only(output.path))
    throw Failure(quote(output.path) +
                  " is read-only; choose another name for -o, or replace it with --force");
}

/// Returns why the file at a path that graph chose must be kept, or an empty string if the path may
/// be written.
std::string_view reason_to_keep(const std::string& path, const Format& format) {
  constexpr std::string_view foreign = "was not written by graph";
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  // Nothing can replace a directory, and the attempt to write says so.
  if (!exists(status) || is_directory(status)) return "";
  if (!is_regular_file(status)) return is_symlink(status) ? "is a symbolic link" : foreign;
  if (is_read_only(path)) return "is read-only";
  if (!is_loadable(path)) return foreign;
  // An empty file, such as the shell makes for `graph x.ll > main.dot`, has nothing to lose.
  const FileBytes bytes = FileBytes::load(path);
  return bytes.view().empty() || format.is_own(bytes.view()) ? "" : foreign;
}

}  // namespace

void check_chosen_paths(const std::vector<std::string>& paths, const Format& format,
                        unsigned threads) {
  std::vector<std::string_view> reasons(paths.size());
  parallel_for(paths.size(), threads,
               [&](std::size_t index) { reasons[index] = reason_to_keep(paths[index], format); });

  constexpr std::size_t most_named = 5;
  std::string obstacles;
  std::size_t count = 0;
  for (std::size_t i = 0; i < paths.size(); ++i)
    if (!reasons[i].empty() && ++count <= most_named)
      obstacles += fmt::format("{}'{}' {}", count > 1 ? ", " : "", paths[i], reasons[i]);
  if (count == 0) return;
  if (count > most_named)
    obstacles += fmt::format(", and {} in the way", counted(count - most_named, "more file"));
  throw Failure(
      fmt::format("{}; write elsewhere with -d DIR or -o FILE, or replace {} with --force",
                  obstacles, count > 1 ? "them" : "it"));
}

void check_picture_output(const OutputOptions& output) {
  if (is_named_like_code(output.path))
    refuse_as_forgotten(quote(output.path) + " is a name for code, not for a picture");
  if (!output.force && !kind_of_input(output.path).empty())
    refuse_as_forgotten(quote(output.path) + " holds a program or a log, not a picture",
                        " To replace the file, add --force");
  check_permissions(output);
}

// An earlier result looks like any other Bril program, so the file's contents cannot decide. But if
// a call without --to would change the file's form, or would only copy the input, the likely cause
// is a forgotten name, as in `graph convert -o *.bril`.
void check_program_output(const std::string& input, bril::Form from, bril::Form to,
                          const ProgramOptions& options) {
  const OutputOptions& output = options.output;
  const std::string& path = output.path;
  if (extension_of(path) != "bril" && is_named_like_code(path))
    refuse_as_forgotten(quote(path) + " is a name for another language than Bril");
  const std::string_view old = output.force ? "" : kind_of_input(path);
  const bool is_input = identify(path) == identify(input);
  const bool copies =
      options.purpose == ProgramOptions::Purpose::convert && from == to && !is_input;
  const bool is_surprise =
      options.form.empty() && (copies || (old == "json") != (to == bril::Form::json));
  if (!old.empty() && (!contains("bril json", old) || is_surprise))
    refuse_as_forgotten(quote(path) + " holds another program",
                        " To replace the file, add --force");
  check_permissions(output);
}

}  // namespace graph
