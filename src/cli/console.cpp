#include "cli/console.h"

#include <langinfo.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <array>
#include <clocale>
#include <cstdio>

#include "output/text/diagnostic_text.h"
#include "support/files.h"
#include "support/interruption.h"
#include "support/process.h"
#include "support/text.h"

namespace graph {
namespace {

bool is_terminal(int stream) { return isatty(stream) != 0 && environment("TERM") != "dumb"; }
bool takes_colour(int stream) { return is_terminal(stream) && environment("NO_COLOR").empty(); }

/// If standard error is broken there is nowhere to say so.
void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

Console::Console()
    : is_terminal_(is_terminal(STDERR_FILENO)),
      colour_(takes_colour(STDERR_FILENO)),
      colours_results_(takes_colour(STDOUT_FILENO)) {}

// The program itself stays in the C locale, so that its results do not depend on the user's.
bool Console::has_unicode() {
  const locale_t locale = newlocale(LC_CTYPE_MASK, "", locale_t{});
  if (locale == locale_t{}) return false;
  const bool is_utf8 = std::string_view(nl_langinfo_l(CODESET, locale)) == "UTF-8";
  freelocale(locale);
  return is_utf8;
}

void Console::print(std::string_view text) { write_all(STDOUT_FILENO, text, "<stdout>"); }

void Console::say(std::string_view line) { print_error(printable(line) + "\n"); }

void Console::note(std::string_view place, std::string_view message) const {
  print_error(format_message(place, "note", message, colour_));
}

void Console::fail(std::string_view message) {
  status_ = Status::failure;
  print_error(format_message("graph", "error", message, colour_));
}

void Console::fail_at_once(std::string_view line) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, line.data(), line.size());
  clean_up_and_exit(static_cast<int>(Status::failure));
}

void Console::show_progress(std::string_view text) const {
  // The cursor goes back, so that whatever is printed next covers the count.
  if (is_terminal_) print_error(fmt::format("{}\r", text));
}

void Console::clear_progress() const {
  if (is_terminal_) print_error("\033[K");
}

void Console::report(const Source& source, const Diagnostics& diagnostics,
                     const CommonOptions& options, Status after_errors) {
  if (diagnostics.all().empty()) return;
  if (diagnostics.has_errors()) raise_status(after_errors);

  const Lines lines = source.lines();
  const auto show = [&](const Diagnostic& diagnostic) {
    if (!options.json)
      return print_error(format_diagnostic(diagnostic, source.name(), lines, colour_));
    const std::string line = format_diagnostic_json(diagnostic, source.name(), lines);
    faults_are_results_ ? print(line) : print_error(line);
  };
  // Each severity has its own cap, so that warnings cannot crowd out errors.
  const std::size_t cap = options.max_errors == 0 ? SIZE_MAX : options.max_errors;
  std::array<std::size_t, 2> counts{};
  for (const Diagnostic& diagnostic : diagnostics.all())
    if (++counts[static_cast<std::size_t>(diagnostic.severity)] <= cap) show(diagnostic);
  for (const Severity severity : {Severity::error, Severity::warning})
    if (const std::size_t count = counts[static_cast<std::size_t>(severity)]; count > cap)
      note(source.name(), counted(count - cap, "more " + std::string(name_of(severity))) +
                              " not shown; --max-errors 0 shows all");
}

}  // namespace graph
