#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gimple/dump.h"

// Takes a statement's text apart.
namespace graph::gimple {

/// The size of the `[file:line:column] ` or `[LP 1] ` that a text starts with, or 0.
[[nodiscard]] std::size_t size_of_prefix(std::string_view text);

/// Whether a line is the last of an `__asm__`.
[[nodiscard]] bool ends_asm(std::string_view line);

[[nodiscard]] bool starts_name(char);

/// The offset just past the name or number that starts at `at`.
[[nodiscard]] std::size_t end_of_name(std::string_view text, std::size_t at);

/// The offset just past the string that starts at `quote`.
[[nodiscard]] std::size_t end_of_string(std::string_view text, std::size_t quote);

/// The items between a list's commas.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view list);

/// Where the parenthesis opens that a text ends by closing.
[[nodiscard]] std::size_t start_of_last_group(std::string_view text);

struct Assignment {
  std::string_view left;  // empty where nothing is assigned
  std::string_view right;
};

[[nodiscard]] Assignment split_assignment(std::string_view text);

struct Call {
  std::string_view callee;
  std::string_view arguments;
  bool has_result;
};

[[nodiscard]] std::optional<Call> find_call(std::string_view text);

/// Whether it goes through a pointer.
[[nodiscard]] bool is_indirect(const Body& caller, const Statement&, const Call&);

/// Whether -uid shows that a name, which is a part of the statement's text, is not a local's.
[[nodiscard]] bool is_nonlocal(const Statement&, std::string_view name);

/// The variable that a name or an SSA name stands for; null for a global.
[[nodiscard]] const Variable* find_variable(const Body&, std::string_view name);

/// The blocks that a PHI has an argument for.
[[nodiscard]] std::vector<BlockNumber> phi_sources(std::string_view text);

/// Whether a variable is GCC's own: a temporary, a virtual table, `__func__` or the like.
[[nodiscard]] bool is_made_up(std::string_view name);

/// Whether a name is spelt like `_5`, `x.1_5` or `D.1234`. Not every dump declares these.
[[nodiscard]] bool is_temporary(std::string_view name);

/// Whether a name is only a prefix and a running number, as those of a base class (`D.2376`), an
/// anonymous type (`._anon_2`) and a switch table (`CSWTCH.3`) are.
[[nodiscard]] bool is_numbered(std::string_view name);

/// Integer, floating or pointer, where a type's spelling shows that; else it is `named`.
[[nodiscard]] TypeKind kind_of_type(std::string_view type);

/// Integer, floating or pointer, for a number such as `-1`, `1.0e+0` or `0B`.
[[nodiscard]] TypeKind kind_of_number(std::string_view number);

/// `i` for `i_3` and `i_3(D)`; any other name as it is.
[[nodiscard]] std::string_view without_version(std::string_view name);

}  // namespace graph::gimple
