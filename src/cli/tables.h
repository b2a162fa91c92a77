#pragma once

#include <vector>

#include "cli/console.h"
#include "driver/input.h"
#include "output/text/table.h"

namespace graph {

/// One input's rows, on their way to the table of all.
class Rows {
 public:
  Rows(Table& table, OrderedSlot slot) : table_(table), slot_(slot) {}

  void add(std::initializer_list<Cell> cells) {
    table_.prepare(cells, batch_);
    if (batch_.is_full()) hand_over();
  }

  void hand_over();

 private:
  Table& table_;
  OrderedSlot slot_;
  Table::Batch batch_;
};

/// Reads each input and has `add_rows` describe it, in one table on standard output. Each row
/// starts with a cell for the file, which the text form shows only where there are several.
void print_table(const Options&, Depth, Console&, std::vector<Column> columns,
                 const std::function<void(Input&, const Cell& file, Rows&)>& add_rows);

}  // namespace graph
