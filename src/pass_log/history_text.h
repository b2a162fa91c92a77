#pragma once

#include <string>
#include <string_view>

#include "pass_log/history.h"

namespace graph::pass_log {

/// `module` is empty unless the log has several.
void write_history(const History&, std::string_view module, std::string& out);

/// Writes a row of JSON for each step.
void write_history_json(const History&, std::string_view file, std::string& out);

/// What a reader must know about a step, such as that the log shows only a loop. It is usually
/// empty.
[[nodiscard]] std::string note_on(const History&, std::size_t step);

}  // namespace graph::pass_log
