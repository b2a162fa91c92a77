#pragma once

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <string>
#include <vector>

#include "ast/reading.h"
#include "passes/flow.h"

namespace graph::test {

using Strings = std::vector<std::string>;

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

/// The paths of all files under a folder, relative to it and sorted.
Strings files_under(const std::filesystem::path& folder);

Strings lines_of(const std::string& text);
bool contains(const std::string& text, const std::string& part);
std::size_t occurrences(const std::string& text, const std::string& part);
std::string repeat(const std::string& text, std::size_t times);

/// LLVM IR, read.
struct Program {
  explicit Program(const std::string& text, Parts parts = {Part::edges});

  [[nodiscard]] const Module& module() const { return reading.module; }
  [[nodiscard]] const Function& function() const { return module().functions.front(); }

  Source source;
  Reading reading;
};

/// `line:column: severity: message` for each diagnostic and note, in source order.
std::string describe(std::string_view text, Diagnostics diagnostics);

/// A line for each function's graph, then the reader's and the flow passes' diagnostics.
std::string describe(const Module& module, const Diagnostics& from_reader);

/// A case file without its last lines, which start with ";; " and hold what is expected.
std::string read_case(const std::filesystem::path& file);

/// Compares `actual` with the expectations of a case file. With UPDATE=1 in the
/// environment it rewrites those lines instead.
void check_expectations(const std::filesystem::path& file, const std::string& actual);

/// The same for a golden file, which holds nothing else.
void check_golden_file(const std::filesystem::path& file, const std::string& actual);

}  // namespace graph::test
