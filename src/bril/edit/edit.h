#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bril/program.h"

// An edit is planned as data, so that it can be made in the program or in the text that it came
// from.
namespace graph::bril {

enum class Side : std::uint8_t { before, after, instead };

struct Change {
  std::size_t item;
  Side side;
  std::vector<Item> code;
};

struct FunctionEdit {
  std::size_t function;
  std::vector<Change> changes = {};  // in the order of their items
  std::vector<Field> new_parameters = {};
};

/// In the order of the functions.
using Edit = std::vector<FunctionEdit>;

void apply(const Edit&, Program&);

/// The program's text with the edit made in it. Comments, spacing and line ends stay as they are.
[[nodiscard]] std::string splice(const Edit&, const Program&, std::string_view text);

}  // namespace graph::bril
