#include "output/model/shown_code.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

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

/// The tokens from `first` up to `last`, and what stands in their place.
struct Cut {
  std::size_t first = 0;
  std::size_t last = 0;
  std::string note = std::string(ellipsis);
};

/// In a list, the cut goes from comma to comma and counts what it leaves out, so that the reader
/// can work out the index of what follows. The outermost list that fills most of the run is taken.
Cut choose_cut(std::span<const ShownToken> run) {
  if (run.size() <= 3 * context_tokens) return {};
  std::map<int, std::vector<std::size_t>> commas_by_depth;
  int depth = 0;
  for (std::size_t i = 0; i + context_tokens / 2 < run.size(); ++i) {
    if (contains("( [ { <", run[i].text)) ++depth;
    if (contains(") ] } >", run[i].text)) --depth;
    if (run[i].text == "," && i >= context_tokens / 2) commas_by_depth[depth].push_back(i);
  }
  for (const auto& [its_depth, commas] : commas_by_depth)
    if (commas.back() - commas.front() > run.size() / 2)
      return {commas.front() + 1, commas.back(), fmt::format("... {} more ...", commas.size() - 1)};
  return {context_tokens, run.size() - context_tokens};
}

/// Appends a run of tokens that both versions have, less its middle if it is long.
void add_common(std::span<ShownToken> run, ShownCode& out) {
  const Cut gone = choose_cut(run);
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (i == gone.first && gone.last > 0) {
      out.push_back({{}, gone.note, ' '});
      i = gone.last;
      if (run[i].text != ",") run[i].gap = ' ';
    }
    out.push_back({run[i].token, abridged(run[i].text), run[i].gap});
  }
}

/// A stretch of tokens that the other version has too.
struct Run {
  std::size_t start;
  std::size_t size = 0;
};

ShownCode with_runs_cut(ShownCode& code, const std::vector<Run>& runs) {
  ShownCode out;
  std::size_t at = 0;
  for (const Run& run : runs) {
    while (at < run.start) out.push_back(std::move(code[at++]));
    add_common(std::span(code).subspan(at, run.size), out);
    at += run.size;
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

std::string abridged(std::string_view token) {
  if (token.size() <= longest_whole) return printable(token);
  return printable(token.substr(0, character_start(token, context_bytes))).append(ellipsis) +
         printable(token.substr(character_start(token, token.size() - context_bytes)));
}

void abridge(ShownCode& code) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (size > longest_whole && i + context_tokens < code.size()) {
      code.resize(i);
      code.push_back({{}, std::string(ellipsis), ' '});
      return;
    }
    code[i].text = abridged(code[i].text);
    size += code[i].text.size() + 1;
  }
}

void abridge(ShownCode& before, ShownCode& after) {
  if (std::max(size_of(before), size_of(after)) <= longest_whole) return;
  std::vector<Run> olds;
  std::vector<Run> news;
  Positions common = align(hashes_of(before), hashes_of(after));
  common.emplace_back(before.size(), after.size());
  std::size_t i = 0;
  std::size_t j = 0;
  for (const auto& [next_i, next_j] : common) {
    if (next_i == i + 1 && next_j == j + 1) cut_common_ends(before[i].text, after[j].text);
    if (next_i == before.size()) break;
    if (olds.empty() || next_i != i || next_j != j) {
      olds.push_back({next_i});
      news.push_back({next_j});
    }
    ++olds.back().size;
    ++news.back().size;
    i = next_i + 1;
    j = next_j + 1;
  }
  before = with_runs_cut(before, olds);
  after = with_runs_cut(after, news);
}

}  // namespace graph
