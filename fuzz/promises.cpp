#include "fuzz/promises.h"

#include <vector>

#include "bril/parse.h"
#include "support/text.h"

namespace graph::fuzz {
namespace {

std::string_view around(std::string_view text, std::size_t at) {
  constexpr std::size_t margin = 80;
  return text.substr(at - std::min(at, margin), 2 * margin);
}

void require_references(std::string_view text) {
  for (auto at = text.find('&'); at != std::string_view::npos; at = text.find('&', at + 1)) {
    const std::string_view name = text.substr(at + 1, text.find(';', at) - at - 1);
    require(contains("amp lt gt quot apos", name) || name.starts_with('#'), "'&' is escaped",
            around(text, at));
  }
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (!holds) throw BrokenPromise(fmt::format("it is not true that {}:\n{}", promise, evidence));
}

void require_printable(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    const bool is_plain = (c >= ' ' && c <= '~') || c == '\n' || c == '\t';
    const std::size_t size = is_plain ? 1 : printable_size(text.substr(at));
    if (size == 0) require(false, "the output is printable", printable(around(text, at)));
    at += size;
  }
}

void require_json_lines(std::string_view text) {
  require(text.empty() || text.ends_with('\n'), "the last line is ended", text);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    // Bril takes any JSON under a made-up key.
    const std::string program = fmt::format(R"({{"functions": [], "line": {}}})", line);
    require(!bril::parse(program).diagnostics.has_errors(), "each line is JSON", line);
    text.remove_prefix(line.size() + 1);
  }
}

void require_xml(std::string_view text) {
  require_references(text);
  std::vector<std::string_view> open;
  for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
    const std::string_view tag = text.substr(at + 1, text.find('>', at) - at - 1);
    if (tag.starts_with('/')) {
      require(!open.empty() && open.back() == tag.substr(1), "tags pair up", around(text, at));
      open.pop_back();
    } else if (!tag.starts_with('?') && !tag.ends_with('/')) {
      open.push_back(tag.substr(0, tag.find(' ')));
    }
  }
  require(open.empty(), "each tag is closed", text);
}

}  // namespace graph::fuzz
