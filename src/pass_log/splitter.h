#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pass_log/banner.h"
#include "pass_log/dump_language.h"
#include "support/source.h"

namespace graph::pass_log {

/// A loop is read under its function's first line, and the two have to fit in one Source.
inline constexpr std::size_t max_dump_bytes = max_source_bytes / 2;

/// These lines divide the dump of a loop. The preheader comes before the first of them.
inline constexpr std::string_view loop_comment = "\n; Loop:\n";
inline constexpr std::string_view exits_comment = "\n; Exit blocks\n";

/// A function, or the blocks of a loop, as a log has it.
struct Excerpt {
  std::string text;
  std::uint32_t first_line = 1;
  bool may_be_cut = false;
  std::vector<Cut> cuts = {};
  std::string file = {};  // A log may be a folder of files.
  const DumpLanguage* language = &llvm_dumps;
};

class LogListener {
 public:
  virtual ~LogListener() = default;

  virtual void on_banner(const Banner&) = 0;
  virtual void on_module(std::string_view id) = 0;

  /// A function's or a loop's text is kept, and handed over at its end, only if these return true.
  virtual bool begins_function(const std::string& name, std::string_view header) = 0;
  virtual bool begins_loop() = 0;
  virtual bool begins_machine_code(const std::string& name) = 0;

  virtual void on_function(const Excerpt&) = 0;
  virtual void on_loop(const Excerpt&) = 0;

  /// The function or loop that began last was cut short.
  virtual void on_cut() = 0;
  /// The function or loop has more than `max_dump_bytes`. The listener must throw.
  virtual void on_overflow() = 0;
  /// The compiler crashed. This is called again for each pass that the stack dump names, with the
  /// innermost pass last.
  virtual void on_crash(std::string_view running) = 0;

  /// The dump is in the form of -print-changed=diff.
  virtual void on_patch() = 0;
  /// Two threads or processes wrote to the log at once.
  virtual void on_garble(std::uint32_t line) = 0;
};

/// Finds the dumps among the lines of a log, and passes over all else: warnings,
/// declarations and metadata.
class Splitter {
 public:
  explicit Splitter(LogListener& listener) : listener_(listener) {}

  /// Names the file that the next lines come from.
  void begin_file(const std::string& name) { file_ = name; }
  void add(std::string_view line, std::uint32_t number, std::span<const Cut> cuts);
  void finish();

 private:
  enum class State : std::uint8_t { outside, in_dump, in_function, in_loop, in_machine_code };

  void add_to_dump(std::string_view line, std::uint32_t number);
  void add_to_code(std::string_view line, std::uint32_t number);
  void add_to_machine_code(std::string_view line, std::uint32_t number);
  void keep(std::string_view line);
  void begin(State state, bool is_wanted, std::uint32_t number);
  void end_code(bool is_at_banner);

  LogListener& listener_;
  State state_ = State::outside;
  bool expects_loop_ = false;
  bool has_function_ = false;  // in this dump
  bool is_wanted_ = false;
  bool is_in_message_ = false;
  bool has_crashed_ = false;
  std::string file_;
  std::string attributes_;  // from the comment on the line before
  Excerpt excerpt_;
  std::span<const Cut> cuts_;  // of the line that is being added
};

}  // namespace graph::pass_log
