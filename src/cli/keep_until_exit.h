#pragma once

#include <optional>
#include <utility>

namespace graph {

/// Spares the time that freeing a value would take. The system takes back a process's memory at
/// once, whereas freeing the AST of 39 MB of C++ piece by piece took 4% of the whole run. A later
/// value of the same type replaces this one, so that a program which runs many commands does not
/// grow.
template <class T>
void keep_until_exit(T value) {
  static auto* const kept = new std::optional<T>;
  kept->emplace(std::move(value));
}

}  // namespace graph
