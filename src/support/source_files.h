#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/file_bytes.h"
#include "support/lines.h"

namespace graph {

/// Ends the name of an input that graph has just compiled, as in `x.c(IR)`.
inline constexpr std::string_view compiled_suffix = "(IR)";

/// The source files that debug information names. Each is read when a line of it is first wanted.
/// Several threads may ask at once.
class SourceFiles {
 public:
  static constexpr std::uintmax_t most_bytes = 50'000'000;
  static constexpr std::size_t longest_line = 300;

  /// A source file as an input names it.
  struct Reference {
    std::string_view file;
    std::string_view directory;  // in which the compiler ran; it may be empty
    std::string_view input;      // the path of the input
  };

  /// A printable line, with spaces for its tabs and cut after `longest_line` bytes. It is empty if
  /// the file cannot be read or has no such line.
  [[nodiscard]] std::optional<std::string> line(const Reference&, std::uint32_t number);

  [[nodiscard]] std::size_t count_lines(const Reference&);

  /// Sentences that name the files whose text was handed out, and those that could not be read.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct File {
    std::string path;
    std::optional<FileBytes> bytes = {};
    std::optional<Lines> lines = {};
    bool is_newer_than_input = false;
    bool is_too_short = false;  // the input names a line that it lacks
    bool is_used = false;
  };

  [[nodiscard]] static File load(const Reference&);
  [[nodiscard]] File& find(const Reference&);

  std::mutex mutex_;
  std::map<std::array<std::string, 3>, File> files_;  // by the fields of their Reference
};

}  // namespace graph
