#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/file_bytes.h"

namespace graph {

/// Where one input is: in a file of its own, or in an archive.
struct InputPath {
  struct Range {
    std::uint64_t offset;
    std::uint64_t size;
  };

  /// A whole file, or standard input for "-".
  InputPath(std::string file);  // NOLINT(google-explicit-constructor)

  /// Throws Failure.
  [[nodiscard]] FileBytes load() const;

  std::string path;
  std::string name;  // what messages and tables call it, such as `x.ll` or `libx.a(y.o)`
  std::string stem;  // what its pictures are named after, such as `x` or `y`
  bool is_member = false;
  std::optional<Range> range = {};  // empty if the input is all of the file
};

/// The inputs that one word of a command line stands for.
struct Expansion {
  std::vector<InputPath> inputs;
  std::size_t members_without_ir = 0;
};

/// An archive stands for each member that holds IR, and `libx.a(y.o)` for that member. Any other
/// word stands for itself, and so does an archive that cannot be used: reading it will say why.
[[nodiscard]] Expansion expand_archive(const std::string& word);

}  // namespace graph
