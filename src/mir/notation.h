#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"

// How machine IR writes names and code.
namespace graph::mir {

/// What may follow a register's name: a subregister, as in `%3.sub_32bit`, or a class, as in
/// `%3:gr64`.
inline constexpr std::string_view end_of_register = ".: \t";

/// A virtual register is known by what follows its `%`. A physical one keeps its `$`, since the two
/// kinds may have the same names. Neither includes a subregister or a class.
[[nodiscard]] Name name_of_register(std::string_view token);

/// A block is known by its number, as in `%bb.2.for.body` or `bb.2 (landing-pad):`.
[[nodiscard]] Name name_of_block(std::string_view token);

/// For `@f`, `@"a b"`, `&memcpy` or `<mcsymbol memcpy>`.
[[nodiscard]] Name name_of_symbol(std::string_view token, StringPool&);

[[nodiscard]] std::string spell(Name, Scope);
[[nodiscard]] std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool&);

inline constexpr Notation notation = {spell, as_it_is, scan_code};

}  // namespace graph::mir
