#pragma once

#include <vector>

#include "cli/reader.h"
#include "cli/table_options.h"
#include "output/text/table.h"
#include "support/failure.h"

namespace graph {

/// Collects the rows of one input, and adds them in batches to the table that all inputs share.
class Rows {
 public:
  /// Runs an effect in its turn, as an OrderedSlot does.
  using InTurn = std::function<void(std::function<void()>)>;

  Rows(Table& table, const Console& console, std::string file, InTurn in_turn)
      : table_(table), console_(console), file_(std::move(file)), in_turn_(std::move(in_turn)) {}

  void add(std::initializer_list<Cell> cells) {
    table_.prepare(cells, batch_);
    if (batch_.is_full()) flush();
  }

  /// Calls `add_rows` for each function, on several threads, and keeps the rows in order.
  void add_for_each(const std::vector<FunctionId>&, unsigned threads,
                    const std::function<void(FunctionId, Rows&)>& add_rows);

  /// Says something about the input on standard error.
  void note(std::string message) const;

  void flush();

 private:
  Table& table_;
  const Console& console_;
  std::string file_;
  InTurn in_turn_;
  Table::Batch batch_;
};

/// For a function whose lists pass List::most_items.
[[nodiscard]] Failure too_many_items(Name function);

/// Reads each input and has `add_rows` describe it, in one table on standard output. Each row
/// starts with a cell for the file, which the text form shows only where there are several.
void print_table(const CommonOptions&, const TableOptions&, Parts, Console&,
                 std::vector<Column> columns,
                 const std::function<void(InputFile&, const Cell& file, Rows&)>& add_rows);

}  // namespace graph
