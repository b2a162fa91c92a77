#pragma once

#include <cstddef>
#include <cstring>

#include "llvm/skim.h"
#include "support/byte_search.h"

// Runs of tokens, spaced as LLVM prints them, that the hasty pass takes as one token. Each function
// is given where the run would go on, and returns where it ends, or null if it is not there.
//
// The text must be followed by `padding` NULs, which spares every test for its end.
namespace graph::llvm::phrases {

inline constexpr std::size_t padding = 2 * block_size;

template <std::size_t size>
[[nodiscard]] bool take(const char*& at, const char (&literal)[size]) {  // NOLINT(*-c-arrays)
  static_assert(size <= padding);
  if (std::memcmp(at, literal, size - 1) != 0) return false;
  at += size - 1;
  return true;
}

template <class Test>
[[nodiscard]] const char* past(const char* at, Test test) {
  for (;; at += block_size)
    if (const unsigned others = bits_of(~test(block_at(at)))) return at + first_of(others);
}

[[nodiscard]] inline const char* past_digits(const char* at) {
  return past(at, [](ByteBlock c) { return c - '0' < 10; });
}

[[nodiscard]] inline const char* past_name(const char* at) {
  return past(at, [](ByteBlock c) {
    return ((c | ' ') - 'a' < 26) | (c - '0' < 10) | (c - '-' < 2) | (c == '_') | (c == '$');
  });
}

[[nodiscard]] inline const char* past_spaces(const char* at) {
  return past(at, [](ByteBlock c) { return (c == ' ') | (c == '\n'); });
}

/// `end`, if no longer token, such as `1.5` or the label `1:`, runs on there.
[[nodiscard]] inline const char* if_token_ends(const char* end) {
  return is_name_character(*end) || *end == ':' ? nullptr : end;
}

[[nodiscard]] inline const char* number(const char* at) {
  return is_digit(*at) ? if_token_ends(past_digits(at)) : nullptr;
}

/// What follows a sigil.
[[nodiscard]] inline const char* name(const char* at) {
  if (is_digit(*at)) return past_digits(at);
  return is_name_character(*at) ? past_name(at) : nullptr;
}

/// `%x`, `@g`, `-1` or `null`
[[nodiscard]] inline const char* value(const char* at) {
  if (*at == '%' || *at == '@') return name(at + 1);
  if (take(at, "null")) return if_token_ends(at);
  return number(*at == '-' ? at + 1 : at);
}

/// Any number of the commonest flags, each with the space before it
[[nodiscard]] inline const char* common_flags(const char* at) {
  const auto take_flag = [](const char*& end) {
    return take(end, " inbounds") || take(end, " nuw") || take(end, " nsw") || take(end, " disjoint") || take(end, " nneg");
  };
  for (const char* end = at; take_flag(end) && *end == ' ';) at = end;
  return at;
}

/// `, label %x`
[[nodiscard]] inline const char* target(const char* at) {
  return take(at, ", label %") ? name(at) : nullptr;
}

/// `, !dbg !1`, and any more like it
[[nodiscard]] inline const char* attachments(const char* at) {
  const char* end = nullptr;
  while (take(at, ", !") && is_letter(*at)) {
    at = past_name(at);
    if (!take(at, " !") || !is_digit(*at)) break;
    end = at = past_digits(at);
  }
  return end;
}

/// One of the attributes that most pointers have in C++ and Rust, with the space before it
[[nodiscard]] inline const char* common_attribute(const char* at) {
  if (!is_letter(at[1])) return nullptr;
  if (take(at, " noundef") || take(at, " nonnull") || take(at, " noalias") ||
      take(at, " readonly") || take(at, " nocapture"))
    return *at == ' ' ? at : nullptr;
  if (take(at, " align ")) return number(at);
  if (take(at, " captures(none)")) return at;
  if (!take(at, " dereferenceable(")) return nullptr;
  at = past_digits(at);
  return take(at, ")") ? at : nullptr;
}

/// Any number of those
[[nodiscard]] inline const char* common_attributes(const char* at) {
  while (const char* const end = common_attribute(at)) at = end;
  return at;
}

/// `!1 = distinct !DIFile`, up to the bracket of the node
[[nodiscard]] inline const char* metadata_head(const char* at) {
  if (!take(at, "!") || !is_digit(*at)) return nullptr;
  at = past_digits(at);
  if (!take(at, " = !") && !take(at, " = distinct !")) return nullptr;
  if (!is_letter(*at)) return *at == '{' ? at : nullptr;
  at = past_name(at);
  return *at == '(' ? at : nullptr;
}

}  // namespace graph::llvm::phrases
