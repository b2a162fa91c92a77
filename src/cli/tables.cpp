#include "cli/tables.h"

namespace graph {

void Rows::flush() {
  slot_.then([&table = table_, batch = std::exchange(batch_, {})]() mutable {
    table.add(std::move(batch));
  });
}

void print_table(const CommonOptions& options, const TableOptions& table_options, Parts parts,
                 Console& console, std::vector<Column> columns,
                 const std::function<void(InputFile&, const Cell& file, Rows&)>& add_rows) {
  const auto shown = options.files.size() > 1 ? Column::always : Column::only_as_json;
  columns.insert(columns.begin(), {"file", Column::word, shown});
  const auto text_style =
      table_options.no_header ? Table::Style::text_without_header : Table::Style::text;
  Table table(std::move(columns), options.json ? Table::Style::json : text_style,
              table_options.demangle, Console::print);
  for_each_input(options, parts, console, [&](InputFile& input) {
    Rows rows(table, input.slot);
    add_rows(input, input.source().name(), rows);
    rows.flush();
  });
  table.flush();
}

}  // namespace graph
