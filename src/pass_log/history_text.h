#pragma once

#include <string>
#include <string_view>

#include "pass_log/history.h"

namespace graph {

/// `module` is empty unless the log has several.
void write_history(const llvm::History&, std::string_view module, std::string& out);

/// A row for each step.
void write_history_json(const llvm::History&, std::string_view file, std::string& out);

/// What a reader has to know of a step beyond its pass; mostly nothing.
[[nodiscard]] std::string remark_on(const llvm::History&, std::size_t step);

}  // namespace graph
