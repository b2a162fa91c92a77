#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pass_log/history.h"

// What some steps of a function changed, as `graph diff` prints it. The steps' numbers must rise.
namespace graph::pass_log {

/// Each step's difference follows a line that names the step and its pass.
void write_changes(const History&, std::span<const std::size_t> steps, std::string_view origin,
                   bool colour, std::string& out);

/// Each row also has the step and its pass. A step that cannot be compared has one row that says
/// so.
void write_changes_json(const History&, std::span<const std::size_t> steps, std::string_view file,
                        std::string& out);

}  // namespace graph::pass_log
