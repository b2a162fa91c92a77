#include "llvm/recovery/placeholders.h"

#include <array>

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

constexpr std::string_view detached =
    "a value or block that is not in this function; the program that made this IR must insert it "
    "there, and not erase it while it is in use";
constexpr std::string_view null_value =
    "a null pointer where a value belongs; the program that made this IR must pass a value there";
constexpr std::string_view unfinished =
    "something that was never finished or has been freed; the program that made this IR must "
    "complete or replace it before printing";
constexpr std::string_view unattached_metadata =
    "metadata that is not in this module; the program that made this IR must add it there, and "
    "print the whole module";

struct Spelling {
  std::string_view start;  // all of it, unless a number follows
  std::string_view meaning;
};

constexpr std::array spellings = {
    Spelling{"<badref>", detached},
    Spelling{"<null operand!>", null_value},
    Spelling{"<null operand bundle!>", null_value},
    Spelling{"<cannot get addrspace!>", null_value},
    Spelling{"<<NULL ALIASEE>>", null_value},
    Spelling{"<<NULL RESOLVER>>", null_value},
    Spelling{"<placeholder or erroneous Constant>", unfinished},
    Spelling{"<Invalid operator>", unfinished},
    Spelling{"<temporary!>", unfinished},
    Spelling{"<<nameless>>", unfinished},
    Spelling{"<empty name>", unfinished},
    Spelling{"<unknown kind #", unattached_metadata},
    Spelling{"<0x", unattached_metadata},
};

}  // namespace

std::optional<Placeholder> placeholder_at(std::string_view text, Offset at) {
  for (const auto& [start, meaning] : spellings) {
    if (!text.substr(at).starts_with(start)) continue;
    const Offset end = at + static_cast<Offset>(start.size());
    if (start.ends_with('>')) return Placeholder{{at, end}, meaning};
    const Offset closer = end_of_name(text, end);
    if (text.substr(closer).starts_with('>')) return Placeholder{{at, closer + 1}, meaning};
  }
  return std::nullopt;
}

}  // namespace graph::llvm
