#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pass_log/history.h"

namespace graph::pass_log {

/// Whether a user's word means this pass. Case does not count, and nor does a final "Pass". A pass
/// of the old pass manager also goes by the short name in its brackets.
[[nodiscard]] bool names_pass(std::string_view word, std::string_view pass);

/// The pass that a misspelt word most likely stands for; empty if none is near.
[[nodiscard]] std::string nearest_pass(std::string_view word, const std::set<std::string>&);

/// The numbers of the steps that are credited to the pass that a word names.
[[nodiscard]] std::vector<std::size_t> steps_of_pass(const History&, std::string_view word);

}  // namespace graph::pass_log
