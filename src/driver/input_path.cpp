#include "driver/input_path.h"

#include <filesystem>

#include "driver/tools/archives.h"
#include "driver/tools/compression.h"
#include "support/binary_format.h"
#include "support/failure.h"
#include "support/files.h"

namespace graph {
namespace {

std::string stem_of(const std::string& path) {
  // A log of passes may be a folder, whose name the shell completes with a slash.
  const std::string name = path.substr(0, path.find_last_not_of('/') + 1);
  return path == "-" ? "stdin"
                     : std::filesystem::path(without_compression_suffix(name)).stem().string();
}

/// Looking into a pipe would use up its bytes, so only a regular file can be an archive here.
bool is_archive(const std::string& path) {
  if (path == "-" || !identify(path)) return false;
  ByteStream bytes = stream_of_file(path);
  return binary_format_of(peek(bytes, longest_magic_number)) == BinaryFormat::archive;
}

std::vector<InputPath> members_called(const std::string& word) {
  if (!word.ends_with(')') || identify(word)) return {};
  for (std::size_t open = 0; (open = word.find('(', open + 1)) != std::string::npos;) {
    if (!is_archive(word.substr(0, open))) continue;
    std::vector<InputPath> members = list_members(word.substr(0, open), {}).inputs;
    std::erase_if(members, [&](const InputPath& member) { return member.name != word; });
    return members;
  }
  return {};
}

}  // namespace

InputPath::InputPath(std::string file)
    : path(std::move(file)), name(name_of_input(path)), stem(stem_of(path)) {}

FileBytes InputPath::load() const {
  if (!range) return FileBytes::load(path);
  return FileBytes::read(name, stream_of_range(path, range->offset, range->size));
}

Expansion expand_archive(const std::string& word) try {
  Expansion expansion = is_archive(word) ? list_members(word, {}) : Expansion{members_called(word)};
  if (expansion.inputs.empty()) return {{word}};
  return expansion;
} catch (const Failure&) {
  return {{word}};
}

}  // namespace graph
