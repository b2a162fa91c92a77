#include "output/model/shown_code.h"

#include <algorithm>

#include "passes/diff/align.h"
#include "support/source.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr std::size_t longest_whole = 160;  // bytes of code that are shown without a cut
constexpr std::size_t context_tokens = 6;
constexpr std::size_t context_bytes = 40;  // within one token, such as a string
constexpr std::string_view ellipsis = "...";

std::size_t size_of(const ShownCode& code) {
  std::size_t size = 0;
  for (const ShownToken& shown : code) size += shown.text.size() + (shown.gap == '\0' ? 0 : 1);
  return size;
}

/// Replaces the bytes from `begin` up to `end` with an ellipsis, if that makes the text shorter.
void cut(std::string& text, std::size_t begin, std::size_t end) {
  if (end <= begin + ellipsis.size() || end > text.size()) return;
  begin = character_start(text, begin);
  text.replace(begin, (end == text.size() ? end : character_start(text, end)) - begin, ellipsis);
}

void cut_middle(std::string& text) {
  if (text.size() > longest_whole) cut(text, context_bytes, text.size() - context_bytes);
}

/// Cuts what two tokens start and end with. A string keeps its quotes.
void cut_common_ends(std::string& a, std::string& b) {
  const auto head = static_cast<std::size_t>(
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
  const auto tail =
      std::min(static_cast<std::size_t>(
                   std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin()),
               std::min(a.size(), b.size()) - head);
  for (std::string* text : {&a, &b}) {
    if (tail > context_bytes) cut(*text, text->size() - tail + context_bytes, text->size() - 1);
    if (head > context_bytes) cut(*text, 1, head - context_bytes);
  }
}

std::vector<Hash> hashes_of(const ShownCode& code) {
  std::vector<Hash> hashes;
  hashes.reserve(code.size());
  for (const ShownToken& shown : code) hashes.push_back(hash_text(shown.text));
  return hashes;
}

/// Appends a run of tokens that both versions have, less its middle if it is long.
void add_common(std::span<ShownToken> run, ShownCode& out) {
  const bool is_long = run.size() > 3 * context_tokens;
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (is_long && i == context_tokens) {
      out.push_back({{}, std::string(ellipsis), ' '});
      i = run.size() - context_tokens;
      run[i].gap = ' ';
    }
    cut_middle(run[i].text);
    out.push_back(std::move(run[i]));
  }
}

ShownCode without_common_runs(ShownCode& code, const std::vector<std::size_t>& common,
                              const std::vector<bool>& starts_run) {
  ShownCode out;
  std::size_t at = 0;
  for (std::size_t first = 0, last = 0; first < common.size(); first = last) {
    for (last = first + 1; last < common.size() && !starts_run[last];) ++last;
    while (at < common[first]) out.push_back(std::move(code[at++]));
    add_common(std::span(code).subspan(at, last - first), out);
    at += last - first;
  }
  while (at < code.size()) out.push_back(std::move(code[at++]));
  return out;
}

}  // namespace

char gap_between(std::string_view text, Span previous, Span next) {
  if (previous.end >= next.begin) return '\0';
  const std::string_view gap = slice(text, {previous.end, next.begin});
  return gap.find_first_of("\r\n") == std::string_view::npos ? ' ' : '\n';
}

ShownCode as_written(std::string_view text, const std::vector<CodeToken>& tokens) {
  ShownCode code;
  code.reserve(tokens.size());
  for (const CodeToken& token : tokens)
    code.push_back({token, printable(slice(text, token.span)),
                    code.empty() ? '\0' : gap_between(text, code.back().token.span, token.span)});
  return code;
}

std::string on_one_line(const ShownCode& code) {
  std::string line;
  for (const ShownToken& shown : code) line.append(shown.gap == '\0' ? "" : " ").append(shown.text);
  return line;
}

void abridge(ShownCode& code) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (size > longest_whole && i + context_tokens < code.size()) {
      code.resize(i);
      code.push_back({{}, std::string(ellipsis), ' '});
      return;
    }
    cut_middle(code[i].text);
    size += code[i].text.size() + 1;
  }
}

void abridge(ShownCode& before, ShownCode& after) {
  if (std::max(size_of(before), size_of(after)) <= longest_whole) return;
  std::vector<std::size_t> olds;
  std::vector<std::size_t> news;
  std::vector<bool> starts_run;
  Positions common = align(hashes_of(before), hashes_of(after));
  common.emplace_back(before.size(), after.size());
  std::size_t i = 0;
  std::size_t j = 0;
  for (const auto& [next_i, next_j] : common) {
    if (next_i == i + 1 && next_j == j + 1) cut_common_ends(before[i].text, after[j].text);
    if (next_i == before.size()) break;
    olds.push_back(next_i);
    news.push_back(next_j);
    starts_run.push_back(next_i != i || next_j != j);
    i = next_i + 1;
    j = next_j + 1;
  }
  before = without_common_runs(before, olds, starts_run);
  after = without_common_runs(after, news, starts_run);
}

}  // namespace graph
