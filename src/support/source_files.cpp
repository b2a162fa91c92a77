#include "support/source_files.h"

#include <set>

#include "support/encoding.h"
#include "support/text.h"

namespace graph {
namespace {

namespace fs = std::filesystem;

/// A pipe could block, and a file of /proc, which has the size 0, could hold secrets.
bool is_plain_file(const fs::path& path) {
  std::error_code unknown;
  const std::uintmax_t size = fs::is_regular_file(path, unknown) ? fs::file_size(path, unknown) : 0;
  return size > 0 && size <= SourceFiles::most_bytes && is_loadable(path.string());
}

/// A member such as `libx.a(y.o)` lies beside its archive, and is as old as that.
fs::path file_of_input(std::string_view name) {
  const bool is_member = name.ends_with(')') && !name.ends_with(compiled_suffix);
  return is_member ? name.substr(0, name.rfind('(')) : name;
}

std::string with_spaces_for_tabs(std::string_view line) {
  constexpr std::size_t tab_width = 4;
  std::string text;
  for (const char c : line)
    c == '\t' ? text.append(tab_width - text.size() % tab_width, ' ') : text += c;
  return text;
}

std::string list_paths(const std::set<std::string>& paths) {
  std::string list;
  for (const std::string& path : paths) list += (list.empty() ? "" : ", ") + printable(path);
  return list;
}

}  // namespace

// A project may have moved since it was compiled, so a relative name is also sought beside the
// input, and then in the current directory.
SourceFiles::File SourceFiles::load(const Reference& reference) {
  const fs::path name(reference.file);
  const fs::path input = file_of_input(reference.input);
  const fs::path as_compiled = fs::path(reference.directory) / name;
  const fs::path beside_input = input.parent_path() / name;
  for (const fs::path& path :
       {reference.directory.empty() ? beside_input : as_compiled, beside_input, name}) {
    if (path == "-" || !is_plain_file(path)) continue;
    File file{path.lexically_normal().string(), FileBytes::load(path.string())};
    std::string_view text = file.bytes->view();
    if (text.find('\0') != std::string_view::npos) break;
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    file.lines.emplace(text);
    std::error_code no_input;
    const fs::file_time_type compiled = fs::last_write_time(input, no_input);
    file.is_newer_than_input = !no_input && fs::last_write_time(path, no_input) > compiled;
    return file;
  }
  return {as_compiled.string()};
}

SourceFiles::File& SourceFiles::find(const Reference& reference) {
  const std::array key = {std::string(reference.file), std::string(reference.directory),
                          std::string(reference.input)};
  const auto entry = files_.find(key);
  return (entry != files_.end() ? entry : files_.emplace(key, load(reference)).first)->second;
}

std::size_t SourceFiles::count_lines(const Reference& reference) {
  const std::lock_guard lock(mutex_);
  const File& file = find(reference);
  return file.lines ? file.lines->count() : 0;
}

std::optional<std::string> SourceFiles::line(const Reference& reference, std::uint32_t number) {
  const std::lock_guard lock(mutex_);
  File& file = find(reference);
  if (!file.lines || number == 0) return std::nullopt;
  if (number > file.lines->count()) {
    file.is_too_short = true;
    return std::nullopt;
  }
  file.is_used = true;
  const std::string_view whole = slice(file.lines->text(), file.lines->line(number));
  if (whole.size() <= longest_line) return printable(with_spaces_for_tabs(whole));
  return printable(with_spaces_for_tabs(whole.substr(0, character_start(whole, longest_line)))) +
         "...";
}

std::vector<std::string> SourceFiles::notes() const {
  std::set<std::string> used;
  std::set<std::string> changed;
  std::set<std::string> missing;
  for (const auto& [key, file] : files_) {
    if (file.is_used) used.insert(file.path);
    if (file.is_too_short || (file.is_used && file.is_newer_than_input)) changed.insert(file.path);
    if (!file.lines) missing.insert(file.path);
  }
  std::vector<std::string> notes;
  if (files_.empty())
    notes.emplace_back(
        "the input names no source line; LLVM IR needs -g, GIMPLE -lineno and Bril positions");
  if (!used.empty()) notes.push_back("the output has source text from " + list_paths(used));
  if (!changed.empty())
    notes.push_back(
        "these files seem to have changed since they were compiled, so lines may have moved: " +
        list_paths(changed));
  if (!missing.empty()) {
    const std::string others =
        missing.size() > 1 ? " and " + counted(missing.size() - 1, "other file") : "";
    notes.push_back("no source text could be read from " + printable(*missing.begin()) + others);
  }
  return notes;
}

}  // namespace graph
