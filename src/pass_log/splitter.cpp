#include "pass_log/splitter.h"

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "mir/read.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

constexpr std::string_view module_line = "; ModuleID = ";
constexpr std::string_view attributes_line = "; Function Attrs: ";

/// The offset of the first `sign` that is not in a string, or the line's size.
Offset find_sign(std::string_view line, char sign) {
  Offset at = 0;
  while (at < line.size() && line[at] != sign)
    at = line[at] == '"' ? llvm::end_of_word(line, at) : at + 1;
  return at;
}

/// A function's header has only the number of an attribute group, which few dumps define. LLVM
/// lists the attributes in a comment, and in the header they are compared and shown like all else.
std::string with_attributes(std::string_view header, const std::string& attributes) {
  std::string line(header);
  if (const Offset group = find_sign(header, '#'); group < header.size() && !attributes.empty())
    line.insert(group, attributes + " ");
  return line;
}

std::string name_in_header(std::string_view line) {
  const Offset at = find_sign(line, '@');
  if (at + 1 >= line.size()) return "";
  StringPool pool;
  return llvm::parse_name(slice(line, {at + 1, llvm::end_of_word(line, at + 1)}), pool).str();
}

bool is_label_line(std::string_view line) {
  const Offset end = llvm::end_of_word(line, 0);
  if (end == 0 || !line.substr(end).starts_with(':')) return line.starts_with("<badref>:");
  return llvm::skip_trivia(line, end + 1) == line.size();
}

/// The source line and the caret under a compiler's message, as in `   12 | int x;`.
bool is_quotation(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" 0123456789");
  return first != std::string_view::npos && (line[first] == '|' || line[first] == '^');
}

/// Cargo indents its reports, as in `   Compiling x`. No line of IR starts as those do.
bool is_progress(std::string_view line) {
  const char first = line[line.find_first_not_of(' ')];
  return (first >= 'A' && first <= 'Z') || is_digit(first) || first == '[';
}

bool is_patch_line(std::string_view line) {
  return line.starts_with("+  ") || line.starts_with("-  ");
}

bool tells_of_crash(std::string_view line) {
  return line.starts_with("Stack dump:") || line.starts_with("LLVM ERROR:") ||
         line.starts_with("PLEASE submit a bug report");
}

}  // namespace

void Splitter::add(std::string_view line, std::uint32_t number, std::span<const Cut> cuts) {
  cuts_ = cuts;
  while (line.ends_with(' ') || line.ends_with('\t')) line.remove_suffix(1);
  if (const std::optional<Banner> banner = take_banner(line)) {
    if (banner->is_garbled) listener_.on_garble(number);
    end_code(true);
    listener_.on_banner(*banner);
    state_ = banner->has_dump ? State::in_dump : State::outside;
    expects_loop_ = banner->unit == Banner::Unit::loop;
    has_function_ = false;
  }
  const bool is_crash = tells_of_crash(line);
  if (is_crash || (state_ == State::in_loop && line.starts_with(module_line))) {
    end_code(false);
    state_ = State::outside;
    has_crashed_ = has_crashed_ || is_crash;
    if (is_crash) listener_.on_crash("");
  }
  constexpr std::string_view running = ".\tRunning pass ";
  if (const std::size_t at = has_crashed_ ? line.find(running) : std::string_view::npos;
      at != std::string_view::npos)
    listener_.on_crash(line.substr(at + running.size()));
  if (state_ == State::in_dump)
    add_to_dump(line, number);
  else if (state_ == State::in_machine_code)
    add_to_machine_code(line, number);
  else if (state_ != State::outside)
    add_to_code(line, number);
}

void Splitter::add_to_dump(std::string_view line, std::uint32_t number) {
  if (line.starts_with(module_line)) {
    expects_loop_ = false;
    // After a function, this line starts the compiler's own output and not a dump.
    if (has_function_)
      state_ = State::outside;
    else
      listener_.on_module(line.substr(module_line.size()));
  } else if (is_patch_line(line)) {
    listener_.on_patch();
  } else if (line.starts_with("define ")) {
    has_function_ = true;
    expects_loop_ = false;
    begin(State::in_function, listener_.begins_function(name_in_header(line), line), number);
    if (is_wanted_) keep(with_attributes(line, attributes_));
  } else if (line.starts_with(mir::dump_start)) {
    begin(State::in_machine_code,
          listener_.begins_machine_code(std::string(mir::name_in_header(line))), number);
    if (is_wanted_) keep(line);
  } else if (line == "; Preheader:" || (expects_loop_ && is_label_line(line))) {
    begin(State::in_loop, listener_.begins_loop(), number);
    add_to_code(line, number);
  }
  attributes_ = line.starts_with(attributes_line) ? line.substr(attributes_line.size()) : "";
}

void Splitter::keep(std::string_view line) {
  if (excerpt_.text.size() + line.size() >= max_dump_bytes) listener_.on_overflow();
  excerpt_.text.append(line).append("\n");
  excerpt_.cuts.insert(excerpt_.cuts.end(), cuts_.begin(), cuts_.end());
}

void Splitter::begin(State state, bool is_wanted, std::uint32_t number) {
  state_ = state;
  is_wanted_ = is_wanted;
  is_in_message_ = false;
  excerpt_.text.clear();
  excerpt_.cuts.clear();
  excerpt_.may_be_cut = false;
  excerpt_.first_line = number;
  excerpt_.file = file_;
  excerpt_.language = state == State::in_machine_code ? &mir_dumps : &llvm_dumps;
}

// What is not IR leaves an empty line, so that the lines after it keep their numbers.
void Splitter::add_to_code(std::string_view line, std::uint32_t number) {
  if (state_ == State::in_function && line.starts_with("define ")) listener_.on_garble(number);
  const bool is_end = state_ == State::in_function && line == "}";
  if (is_wanted_) {
    if (line.starts_with(' '))
      is_in_message_ = (is_in_message_ && is_quotation(line)) || is_progress(line);
    else
      is_in_message_ = !line.empty() && line[0] != ';' && !is_end && !is_label_line(line);
    keep(is_in_message_ ? "" : line);
  }
  if (!is_end) return;
  state_ = State::in_dump;
  if (is_wanted_) listener_.on_function(excerpt_);
}

void Splitter::add_to_machine_code(std::string_view line, std::uint32_t number) {
  if (line.starts_with(mir::dump_start)) listener_.on_garble(number);
  if (is_wanted_) keep(line);
  if (!line.starts_with(mir::dump_end)) return;
  state_ = State::in_dump;
  if (is_wanted_) listener_.on_function(excerpt_);
}

/// A loop has no mark at its end, so only a banner proves that all of it is there.
void Splitter::end_code(bool is_at_banner) {
  if (state_ == State::outside || state_ == State::in_dump) return;
  const bool is_whole = state_ == State::in_loop &&
                        (is_at_banner || excerpt_.text.find(exits_comment) != std::string::npos);
  excerpt_.may_be_cut = !is_at_banner;
  if (is_wanted_) is_whole ? listener_.on_loop(excerpt_) : listener_.on_cut();
}

void Splitter::finish() { end_code(false); }

}  // namespace graph::pass_log
