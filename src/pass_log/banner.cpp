#include "pass_log/banner.h"

namespace graph::pass_log {
namespace {

constexpr auto absent = std::string_view::npos;
constexpr std::string_view on = " on ";

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

/// Finds where the pass's name ends. The old pass manager's names are phrases that may hold the
/// word "on" themselves, and that end in brackets, as "Rotate Loops (loop-rotate)" does.
std::size_t end_of_pass(std::string_view text) {
  if (const std::size_t end = text.find(") on "); end != absent) return end + 1;
  if (const std::size_t end = text.find(' '); text.substr(0, end).ends_with("Pass"))
    return end == text.find(on) ? end : absent;
  const std::size_t last_space = text.rfind(" (");
  const bool is_phrase =
      last_space != absent && text.ends_with(')') && !text.substr(0, last_space).ends_with(" on");
  return is_phrase ? absent : text.find(" on ");
}

Banner::Unit kind_of_unit(std::string_view unit) {
  if (unit.starts_with("loop %") || unit.starts_with("Loop at depth ") ||
      unit.starts_with("Parallel Loop at depth "))
    return Banner::Unit::loop;
  if (unit == "[module]") return Banner::Unit::module;
  return unit.starts_with('(') ? Banner::Unit::component : Banner::Unit::function;
}

void read_unit(std::string_view unit, Banner& banner) {
  constexpr std::string_view in_function = " in function ";
  banner.unit = kind_of_unit(unit);
  if (banner.unit == Banner::Unit::function) banner.function = unit;
  if (banner.unit != Banner::Unit::loop) return;
  if (const std::size_t at = unit.find(in_function); at != absent)
    banner.function = unit.substr(at + in_function.size());
}

Banner read_banner(std::string_view text) {
  if (text == "Dump At Start") return {.time = Banner::Time::start, .unit = Banner::Unit::module};
  Banner banner;
  banner.is_garbled = text.find("*** IR ") != absent;
  if (take_prefix(text, "Dump Before ")) banner.time = Banner::Time::before;
  banner.has_dump = banner.time == Banner::Time::before || take_prefix(text, "Dump After ");
  const bool is_about_pass = take_prefix(text, "Pass ");
  banner.is_invalidated =
      take_suffix(text, " (invalidated)") || (is_about_pass && take_suffix(text, " invalidated"));
  banner.is_filtered_out = take_suffix(text, " filtered out");
  if (banner.is_filtered_out || take_suffix(text, " omitted because no change") ||
      (is_about_pass && take_suffix(text, " ignored")))
    banner.has_dump = false;

  const std::size_t end = end_of_pass(text);
  banner.pass = text.substr(0, end);
  if (end != absent) read_unit(text.substr(end + on.size()), banner);
  // -print-changed does not say what was invalidated, and it reports the invalidation for the
  // pass's manager too.
  const bool is_loop_pass =
      banner.unit == Banner::Unit::loop || (is_about_pass && text.find("Loop") != absent);
  banner.is_loop_deleted =
      banner.is_invalidated && is_loop_pass && text.find("PassManager<") == absent;
  return banner;
}

}  // namespace

std::size_t start_of_banner(std::string_view line) {
  std::size_t at = line.find("*** ");
  while (at != absent && !line.substr(at).starts_with("*** IR ") &&
         !line.substr(at).starts_with("*** Dump of IR "))
    at = line.find("*** ", at + 1);
  if (at == absent) return absent;
  const std::string_view before = line.substr(0, at);
  const std::string_view whole = line.substr(0, line.find_last_not_of(" \t") + 1);
  // A banner in a string is only the text of the program that is being compiled.
  const bool is_of_machine_code = whole.ends_with("***:");
  if (!is_of_machine_code && !whole.ends_with("***") && before.find('"') != absent) return absent;
  return before.ends_with(is_of_machine_code ? "# " : "; ") ? at - 2 : at;
}

std::optional<Banner> take_banner(std::string_view& line) {
  std::string_view text = line;
  const bool is_of_machine_code = take_prefix(text, "# ");
  take_prefix(text, "; ");
  if (take_prefix(text, "*** Dump of IR Before Last Pass ")) {  // from -print-on-crash
    line = "";
    return Banner{.time = Banner::Time::before,
                  .pass = std::string(text.substr(0, text.rfind(" Started")))};
  }
  if (!take_prefix(text, "*** IR ")) return std::nullopt;
  constexpr std::string_view stars = " ***";
  const std::size_t end = text.ends_with(stars) ? text.size() - stars.size() : text.find(stars);
  line = end == absent ? "" : text.substr(end + stars.size());
  Banner banner = read_banner(text.substr(0, end));
  banner.is_of_machine_code = is_of_machine_code;
  return banner;
}

}  // namespace graph::pass_log
