#pragma once

#include <vector>

#include "cli/input.h"
#include "output/table.h"

namespace graph {

/// Reads each input and has `add_rows` describe it, in one table on standard output. Each row
/// starts with a cell for the file, which the text form shows only where there are several.
void print_table(const Options&, Depth, Console&, std::vector<Column> columns,
                 const std::function<void(Input&, const Cell& file, Table&)>& add_rows);

}  // namespace graph
