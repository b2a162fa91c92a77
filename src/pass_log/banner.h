#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace graph::pass_log {

/// The line that LLVM prints before a dump, such as `*** IR Dump After SROAPass on sum ***`.
struct Banner {
  enum class Time : std::uint8_t {
    start,  // the first dump in a log of -print-changed
    before,
    after,
  };

  Time time = Time::after;
  bool has_dump = true;  // False if the pass changed nothing, or works on machine code.
  std::string pass = {};
  std::string function = {};  // empty if the banner names none
  bool is_of_loop = false;
  bool is_loop_deleted = false;  // No dump follows such a banner.
};

/// The offset at which a banner starts, counting the comment sign that LLVM puts before it. It is
/// `npos` if the line has no banner.
[[nodiscard]] std::size_t start_of_banner(std::string_view line);

/// Takes a banner off the start of a line, which may go on with the dump.
[[nodiscard]] std::optional<Banner> take_banner(std::string_view& line);

}  // namespace graph::pass_log
