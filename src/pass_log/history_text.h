#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/text/json.h"
#include "pass_log/history.h"

namespace graph::pass_log {

inline constexpr std::string_view cut_off_note = "the log filters out later passes";

/// For a step that has no difference to show.
[[nodiscard]] std::string_view why_nothing_to_compare(const History&, std::size_t number);

/// `origin` is empty unless it is needed to tell the function from others of the same name.
void write_history(const History&, std::string_view origin, std::string& out);

/// Writes a row of JSON for each step.
void write_history_json(const History&, std::string_view file, std::string& out);

/// Writes the keys that say how much a step's dump proves, and where it is from.
void put_step_keys(const History&, std::size_t step, const PassList& other_passes, Json&);

[[nodiscard]] std::string heading_of(const History&, std::string_view origin);

/// What a reader must know about a step, such as that the log shows only a loop. Most steps have no
/// note.
[[nodiscard]] std::vector<std::string> notes_on(const History&, std::size_t step, const Doubts&);

/// A step's pass, followed by its notes.
[[nodiscard]] std::string describe_step(const Step&, const std::vector<std::string>& notes);

/// The pass that deleted a function, or "A or B" if the log does not prove which one did.
[[nodiscard]] std::string deleter_of(const History&);

}  // namespace graph::pass_log
