#pragma once

#include <vector>

#include "cli/console.h"
#include "cli/input.h"
#include "output/table.h"

namespace graph {

/// One input's rows, on their way to the table of all.
class Rows {
 public:
  Rows(Table& table, Turn turn) : table_(table), turn_(turn) {}

  void add(std::initializer_list<Cell> cells) {
    table_.prepare(cells, batch_);
    if (batch_.is_full()) hand_over();
  }

  void hand_over();

 private:
  Table& table_;
  Turn turn_;
  Table::Batch batch_;
};

/// Reads each input and has `add_rows` describe it, in one table on standard output. Each row
/// starts with a cell for the file, which the text form shows only where there are several.
void print_table(const Options&, Depth, Console&, std::vector<Column> columns,
                 const std::function<void(Input&, const Cell& file, Rows&)>& add_rows);

}  // namespace graph
