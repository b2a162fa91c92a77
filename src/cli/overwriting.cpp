#include "cli/overwriting.h"

#include <algorithm>
#include <filesystem>

#include "bril/parse.h"
#include "cli/languages.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/line_cleaner.h"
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

bool starts_like_input(std::string_view text) {
  if (bril::is_json(text)) return text.find("\"functions\"") != std::string_view::npos;
  const auto starts = [&](const Language& language) { return language.starts(text); };
  return std::any_of(languages().begin(), languages().end(), starts) ||
         text.substr(0, sample_size).find("*** IR Dump ") != std::string_view::npos;
}

/// Whether a file is one that graph could read as a program or as a log, and did not write.
bool holds_input(const std::string& path) {
  if (!identify(path) || !is_loadable(path) ||
      !starts_like_input(Source::load(path, Source::Search::start).text()))
    return false;
  const FileBytes bytes = FileBytes::load(path);
  return std::none_of(formats.begin(), formats.end(),
                      [&](const Format& format) { return format.is_own(bytes.view()); });
}

[[noreturn]] void refuse_as_forgotten(const std::string& reason, std::string_view other_way = "") {
  throw Failure(fmt::format("{}; is the output's name missing after -o?{}", reason, other_way));
}

void check_permissions(const Options& options) {
  if (!options.force && is_read_only(options.output))
    throw Failure(quote(options.output) +
                  " is read-only; choose another name for -o, or replace it with --force");
}

/// Why a file at a name of graph's choice has to stay; empty if it need not, or none is there.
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
                        const Options& options) {
  if (options.force) return;
  std::vector<std::string_view> reasons(paths.size());
  parallel_for(paths.size(), options.threads,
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

void check_picture_output(const Options& options) {
  if (is_named_like_code(options.output))
    refuse_as_forgotten(quote(options.output) + " is a name for code, not for a picture");
  if (!options.force && holds_input(options.output))
    refuse_as_forgotten(quote(options.output) + " holds a program or a log, not a picture",
                        " To replace the file, add --force");
  check_permissions(options);
}

void check_program_output(bril::Form form, const Options& options) {
  const std::string& path = options.output;
  const bool is_for_text = extension_of(path) == "bril";
  if (!is_for_text && is_named_like_code(path))
    refuse_as_forgotten(quote(path) + " is a name for another language than Bril");
  // `graph convert -o *.bril` would put the second file's JSON in place of the first one's text.
  if (is_for_text && form == bril::Form::json && options.form.empty() && !options.force &&
      holds_input(path) && !bril::is_json(Source::load(path).text()))
    refuse_as_forgotten(quote(path) + " holds Bril's text, and the result is JSON",
                        " To replace the file, add --force");
  check_permissions(options);
}

}  // namespace graph
