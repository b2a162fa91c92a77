#include "gimple/cleaning.h"

#include <algorithm>

#include "gimple/statements.h"
#include "support/byte_search.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

std::size_t size_of_uid(std::string_view text, std::size_t at) {
  const bool follows_name =
      at > 0 && std::string_view(" &*([{<,-~!.").find(text[at - 1]) == std::string_view::npos;
  if (text.substr(at, 2) != "D.") return 0;
  const std::string_view before = text.substr(0, at);
  const bool follows_operator =
      before.substr(0, before.find_last_not_of("&*<-~!,") + 1).ends_with("operator");
  if (!follows_name && !follows_operator) return 0;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 2), text.size());
  return end > at + 2 ? end - at : 0;
}

/// Whether a line is the brace that opens a body, with blanks after it.
bool has_padded_brace(std::string_view text) {
  for (std::size_t at = 0; (at = text.find('{', at + 1)) != std::string_view::npos;) {
    const std::string_view around = text.substr(at - 1, 4);
    if (around == "\n{ \n" || around == "\n{ \r" || around == "\n{  ") return true;
  }
  return false;
}

/// The size of the text before the first byte that may start an annotation, a uid or a string.
std::size_t size_of_plain(std::string_view text) {
  return find_byte(
      text, [](auto c, auto) { return (c == '[') | (c == filler) | (c == 'D') | (c == '"'); });
}

}  // namespace

std::optional<std::string> fold_anonymous_types(std::string_view text) {
  std::optional<std::string> folded;
  for (std::size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::size_t gap = text.substr(0, open).find_last_not_of(" \r\n") + 1;
    const std::string_view before = text.substr(0, gap);
    if ((!before.ends_with("struct") && !before.ends_with("union")) ||
        text.substr(gap, open - gap).find_first_of("\r\n") == std::string_view::npos)
      continue;
    for (std::size_t depth = 1;
         depth > 0 && (open = text.find_first_of("{}", open + 1)) != std::string_view::npos;)
      depth = text[open] == '{' ? depth + 1 : depth - 1;
    if (open == std::string_view::npos) break;
    if (open < gap + 2) continue;
    std::string summary = open - gap >= 5 ? " {...}" : " {}";
    summary.resize(open + 1 - gap, filler);
    if (!folded) folded.emplace(text);
    folded->replace(gap, summary.size(), summary);
  }
  return folded;
}

std::optional<std::string> drop_trailing_blanks(std::string_view text) {
  if (!has_padded_brace(text)) return std::nullopt;
  std::string trimmed(text);
  bool is_trailing = true;
  for (std::size_t at = trimmed.size(); at-- > 0;) {
    if (is_trailing && trimmed[at] == ' ') trimmed[at] = '\n';
    is_trailing = trimmed[at] == '\n' || trimmed[at] == '\r';
  }
  return trimmed;
}

std::string without_annotations(std::string_view text, std::vector<Uid>* uids) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t skipped = size_of_prefix(text.substr(at));
    if (text[at] == filler) skipped = 1;
    if (skipped == 0 && uids != nullptr) {
      skipped = size_of_uid(text, at);
      if (skipped > 0) uids->push_back({leading_number(text.substr(at + 2)), plain.size()});
    }
    if (skipped > 0) {
      at += skipped;
      continue;
    }
    const std::size_t end =
        text[at] == '"' ? end_of_string(text, at) : at + 1 + size_of_plain(text.substr(at + 1));
    plain += text.substr(at, end - at);
    at = end;
  }
  return plain;
}

}  // namespace graph::gimple
