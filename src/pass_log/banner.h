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

  /// What the pass ran on.
  enum class Unit : std::uint8_t {
    unknown,  // The old pass manager does not say.
    module,
    component,  // a strongly connected component of the call graph
    function,
    loop,
  };

  /// Whether the pass can change one function only.
  [[nodiscard]] bool is_local() const { return unit == Unit::function || unit == Unit::loop; }

  Time time = Time::after;
  bool has_dump = true;  // False if the pass changed nothing.
  std::string pass = {};
  std::string function = {};  // empty if the banner names none
  Unit unit = Unit::unknown;
  bool is_invalidated = false;   // The pass has done away with its unit, so it cannot dump that.
  bool is_loop_deleted = false;  // That unit was a loop.
  bool is_filtered_out = false;  // The log does not say what the pass did.
  bool is_of_machine_code = false;
  bool is_garbled = false;  // Another thread has written its own banner into this one.
};

/// The offset at which a banner starts, counting the comment sign that LLVM puts before it. It is
/// `npos` if the line has no banner.
[[nodiscard]] std::size_t start_of_banner(std::string_view line);

/// Takes a banner off the start of a line, which may go on with the dump.
[[nodiscard]] std::optional<Banner> take_banner(std::string_view& line);

}  // namespace graph::pass_log
