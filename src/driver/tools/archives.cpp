#include "driver/tools/archives.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <map>

#include "driver/tools/installed.h"
#include "driver/tools/objects.h"
#include "support/binary_format.h"
#include "support/files.h"
#include "support/text.h"

namespace graph {
namespace {

struct Member {
  std::string name;  // In a thin archive, it is the path of the member's own file.
  std::optional<InputPath::Range> range = {};
};

std::optional<std::uint64_t> parse_number(std::string_view digits, int base) {
  std::uint64_t number = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view part = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  return part;
}

std::string_view take_field(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  return take_until(rest, ' ');
}

/// Takes an entry such as `rw-r--r-- 0/0   4472 Jan  1 00:00 1970 x.o 0x118` off what `ar tvO`
/// prints. The name may hold spaces and line ends. A thin archive's entries have no offset.
Member take_member(std::string_view& listing, bool is_thin) {
  std::array<std::string_view, 7> fields;
  for (std::string_view& field : fields) field = take_field(listing);
  if (is_thin) return {std::string(take_until(listing, '\n'))};
  const std::optional<std::uint64_t> size = parse_number(fields[2], 10);
  for (std::string name; size && !listing.empty(); name += '\n') {
    const std::string_view line = take_until(listing, '\n');
    const std::size_t end = line.rfind(" 0x");
    const auto offset =
        end == std::string_view::npos ? std::nullopt : parse_number(line.substr(end + 3), 16);
    if (offset) return {name.append(line, 0, end), {{*offset, *size}}};
    name += line;
  }
  throw Failure("ar lists its members in a form that graph does not know; install llvm-ar");
}

/// GNU's ar succeeds on an archive that is cut short. A member may be followed by a byte of
/// padding.
void check_end(const std::string& path, const InputPath::Range& last) {
  const std::uint64_t end = last.offset + last.size;
  std::error_code unknown;
  const std::uintmax_t size = std::filesystem::file_size(path, unknown);
  if (size != end && size != end + 1) throw Failure("the archive is cut short or damaged");
}

std::vector<Member> read_table_of_contents(const std::string& path, const ToolOptions& options) {
  ByteStream start = stream_of_file(path);
  const bool is_thin = peek(start, thin_archive_magic.size()) == thin_archive_magic;
  const std::string ar = newest_llvm_program("llvm-ar").value_or("ar");
  const FileBytes listing = run_tool(path, {{ar, "tvO", as_operand(path)}}, options);
  std::vector<Member> members;
  blame_input(path, [&] {
    for (std::string_view rest = listing.view(); !rest.empty();)
      members.push_back(take_member(rest, is_thin));
    if (!members.empty() && members.back().range) check_end(path, *members.back().range);
  });
  return members;
}

/// rustc's metadata and BSD's table of symbols are not code, so nobody misses their IR.
bool is_bookkeeping(const std::string& name) {
  return name.starts_with("lib.rmeta") || name.starts_with("__.SYMDEF");
}

/// An archive may hold several members of one name, so the later ones are numbered, as `x.o#2`.
InputPath path_of_member(const std::string& archive, const Member& member, std::size_t namesakes) {
  InputPath input(as_operand(member.name));
  if (member.range) input.path = archive;
  input.name = fmt::format("{}({}{})", archive, member.name,
                           namesakes > 0 ? fmt::format("#{}", namesakes + 1) : "");
  input.is_member = true;
  input.range = member.range;
  if (!identify(input.path))
    throw Failure(fmt::format("cannot read '{}': that member's file is missing", input.name));
  return input;
}

}  // namespace

Expansion list_members(const std::string& path, const ToolOptions& options) {
  Expansion expansion;
  std::map<std::string, std::size_t> uses;
  for (const Member& member : read_table_of_contents(path, options)) {
    if (is_bookkeeping(member.name)) continue;
    InputPath input = path_of_member(path, member, uses[member.name]++);
    if (holds_bitcode(input.load().view()))
      expansion.inputs.push_back(std::move(input));
    else
      ++expansion.members_without_ir;
  }
  // rustc puts a hash into the name of each member, so the archive has the better name.
  if (expansion.inputs.size() == 1) expansion.inputs[0].stem = InputPath(path).stem;
  return expansion;
}

Content take_only_member(const Content& archive, const ToolOptions& options) {
  if (archive.path.empty())
    throw Refusal("this is an archive, which graph reads only from a plain file; save it as one");
  const std::vector<InputPath> members = list_members(archive.path, options).inputs;
  if (members.empty())
    throw Refusal(
        fmt::format("no member of this archive has LLVM IR inside; {}", embedding_advice));
  if (members.size() > 1)
    throw Failure(fmt::format("'{}' holds {} modules; name one of them, as in '{}'", archive.name,
                              members.size(), members[0].name));
  return {members[0].name, members[0].load()};
}

}  // namespace graph
