#include "gimple/statements.h"

#include <algorithm>

#include "support/byte_search.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Takes `:123` off the end of a text, if it is there.
bool drop_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == nowhere || !is_number(text.substr(colon + 1))) return false;
  text = text.substr(0, colon);
  return true;
}

std::size_t next_square_bracket(std::string_view text, std::size_t from) {
  const std::size_t place =
      from + find_byte(text.substr(from), [](auto c, auto) { return (c == '[') | (c == ']'); });
  return place < text.size() ? place : nowhere;
}

}  // namespace

std::size_t size_of_prefix(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  // A path may hold brackets of its own, one deep.
  std::size_t close = next_square_bracket(text, 1);
  while (close != nowhere && text[close] == '[') {
    close = next_square_bracket(text, close + 1);
    if (close == nowhere || text[close] == '[') return 0;
    close = next_square_bracket(text, close + 1);
  }
  if (close == nowhere || text.substr(close + 1, 1) != " ") return 0;
  std::string_view inside = text.substr(1, close - 1);
  if (const std::size_t last = inside.rfind(' '); inside.substr(0, last).ends_with(" discrim"))
    inside = inside.substr(0, last - (sizeof " discrim" - 1));
  const bool is_pad = inside.starts_with("LP ") || inside.starts_with("MNT ");
  if (is_pad) return close + 2;
  const bool has_column = drop_number(inside);
  return has_column && (inside == "0" || drop_number(inside)) ? close + 2 : 0;
}

bool starts_name(char c) { return is_letter(c) || c == '_' || c == '$' || (c & 0x80) != 0; }

// GCC's own names hold dots, as `g.0_1` does, and a pack's `args#0`, but a field's name starts with
// no digit.
std::size_t end_of_name(std::string_view text, std::size_t at) {
  for (; at < text.size(); ++at) {
    const bool digit_follows = at + 1 < text.size() && is_digit(text[at + 1]);
    if (!starts_name(text[at]) && !is_digit(text[at]) &&
        ((text[at] != '.' && text[at] != '#') || !digit_follows))
      break;
  }
  return at;
}

bool ends_asm(std::string_view line) {
  return line.ends_with("\");") || (line.ends_with(");") && line.find("\" :") != nowhere);
}

std::size_t end_of_string(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, text.size());
}

std::vector<std::string_view> split_list(std::string_view list) {
  std::vector<std::string_view> items;
  std::size_t begin = 0;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const char c = list[at];
    if (c == '"') at = end_of_string(list, at) - 1;
    if (c == '(' || c == '[' || c == '{' || c == '<') ++depth;
    const bool closes_angle = c == '>' && (at == 0 || list[at - 1] != '-');
    if (depth > 0 && (c == ')' || c == ']' || c == '}' || closes_angle)) --depth;
    if (c != ',' || depth > 0) continue;
    items.push_back(list.substr(begin, at - begin));
    begin = std::min(at + 2, list.size());
    at = begin - 1;
  }
  if (!list.empty()) items.push_back(list.substr(begin));
  return items;
}

std::size_t start_of_last_group(std::string_view text) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      at = end_of_string(text, at) - 1;
    } else if (text[at] == '(') {
      open.push_back(at);
    } else if (text[at] == ')' && !open.empty()) {
      if (at + 1 == text.size()) return open.back();
      open.pop_back();
    }
  }
  return nowhere;
}

Assignment split_assignment(std::string_view text) {
  const std::string_view code = text.substr(0, text.find('"'));
  // The sign is rarer than a space, so the search is for that. "={v}" is an assignment too.
  std::size_t sign = code.find('=', 1);
  const auto assigns = [&] {
    return code[sign - 1] == ' ' && sign + 1 < code.size() &&
           (code[sign + 1] == ' ' || code[sign + 1] == '{');
  };
  while (sign != nowhere && !assigns()) sign = code.find('=', sign + 1);
  if (sign == nowhere) return {{}, text};
  const std::size_t space = text.find(' ', sign);
  return {text.substr(0, sign - 1), text.substr(space == nowhere ? text.size() : space + 1)};
}

std::optional<Call> find_call(std::string_view text) {
  const auto [left, right] = split_assignment(text);
  // Annotations such as "[tail call]" follow the semicolon.
  const std::size_t end = right.ends_with(");") ? right.size() - 2 : right.rfind("); [");
  if (end == nowhere || (!right.ends_with(';') && !right.ends_with(']'))) return std::nullopt;
  const std::size_t open = start_of_last_group(right.substr(0, end + 1));
  if (open == nowhere || open < 2 || right[open - 1] != ' ') return std::nullopt;
  // The names of constructors and destructors may end in a space.
  const std::string_view callee = right.substr(0, right.find_last_not_of(' ', open - 1) + 1);
  if (callee.empty()) return std::nullopt;
  // These are a complex constant and a cast.
  if (callee.ends_with("__complex__") || (!left.empty() && start_of_last_group(callee) == 0))
    return std::nullopt;
  return Call{callee, right.substr(open + 1, end - open - 1), !left.empty()};
}

bool is_nonlocal(const Statement& statement, std::string_view name) {
  const auto end = static_cast<std::size_t>(name.data() + name.size() - statement.text.data());
  return std::binary_search(statement.nonlocal_names.begin(), statement.nonlocal_names.end(), end);
}

const Variable* find_variable(const Body& body, std::string_view name) {
  name = name.substr(0, name.find('('));
  auto found = body.variable_numbers.find(name);
  if (found == body.variable_numbers.end() && !body.precedes_ssa)
    found = body.variable_numbers.find(without_version(name));
  return found == body.variable_numbers.end() ? nullptr : &body.variables[found->second];
}

bool is_indirect(const Body& caller, const Statement& statement, const Call& call) {
  const std::string_view callee = call.callee;
  if (is_nonlocal(statement, callee)) return false;
  // A function may be called `step_1` or `step` beside an `int step`. In SSA form, a pointer that
  // is called has a version.
  if (const Variable* const variable = find_variable(caller, callee))
    return !(caller.is_ssa && callee == without_version(callee)) &&
           !contains("int char bool float double",
                     variable->type.substr(variable->type.rfind(' ') + 1));
  return callee.starts_with("OBJ_TYPE_REF(") || is_digit(callee[0]) ||
         without_version(callee).empty() ||
         (without_version(callee) != callee && callee.find('.') < callee.rfind('_'));
}

std::vector<BlockNumber> phi_sources(std::string_view text) {
  std::vector<BlockNumber> sources;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') at = end_of_string(text, at) - 1;
    if (text[at] != '(') continue;
    const std::size_t close = text.find_first_not_of("0123456789", at + 1);
    const std::string_view after = close == nowhere ? "" : text.substr(close);
    if (close > at + 1 && (after.starts_with("), ") || after == ")>"))
      sources.push_back(leading_number(text.substr(at + 1)));
  }
  return sources;
}

bool is_made_up(std::string_view name) {
  return name.find_first_of(".$<") != nowhere || without_version(name).empty() ||
         name.starts_with("_ZT") || name.starts_with("_ZG") || name.starts_with("__for_") ||
         name.starts_with("_Coro_") ||
         contains(
             "__func__ __FUNCTION__ __PRETTY_FUNCTION__ __dso_handle __closure __initialize_p "
             "__priority __tls_guard",
             name);
}

bool is_numbered(std::string_view name) {
  for (const std::string_view prefix : {"D.", "_anon_", "CSWTCH."})
    if (name.starts_with(prefix)) return is_number(name.substr(prefix.size()));
  return false;
}

bool is_temporary(std::string_view name) {
  const std::string_view stem = without_version(name);
  return name.starts_with("D.") || (stem != name && (stem.empty() || stem.find('.') != nowhere));
}

TypeKind kind_of_type(std::string_view type) {
  if (type.ends_with('*') || type.ends_with('&') || type.ends_with("* const"))
    return TypeKind::pointer;
  const std::string_view word = type.substr(type.rfind(' ') + 1);
  if (word == "float" || word == "double") return TypeKind::floating;
  return contains("int char bool", word) ? TypeKind::integer : TypeKind::named;
}

TypeKind kind_of_number(std::string_view number) {
  if (number.ends_with('B')) return TypeKind::pointer;
  return is_digit(number.back()) && number.find('.') == nowhere ? TypeKind::integer
                                                                : TypeKind::floating;
}

std::string_view without_version(std::string_view name) {
  name = name.substr(0, name.find('('));
  const std::size_t last = name.rfind('_');
  return last != nowhere && is_number(name.substr(last + 1)) ? name.substr(0, last) : name;
}

}  // namespace graph::gimple
