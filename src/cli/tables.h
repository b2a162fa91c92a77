#pragma once

#include <vector>

#include "cli/reader.h"
#include "cli/table_options.h"
#include "output/text/table.h"

namespace graph {

/// Collects the rows of one input, and adds them in batches to the table that all inputs share.
class Rows {
 public:
  Rows(Table& table, OrderedSlot slot) : table_(table), slot_(slot) {}

  void add(std::initializer_list<Cell> cells) {
    table_.prepare(cells, batch_);
    if (batch_.is_full()) flush();
  }

  void flush();

 private:
  Table& table_;
  OrderedSlot slot_;
  Table::Batch batch_;
};

/// Reads each input and has `add_rows` describe it, in one table on standard output. Each row
/// starts with a cell for the file, which the text form shows only where there are several.
void print_table(const CommonOptions&, const TableOptions&, Parts, Console&,
                 std::vector<Column> columns,
                 const std::function<void(InputFile&, const Cell& file, Rows&)>& add_rows);

}  // namespace graph
