#include "cli/tables.h"

#include "cli/reader.h"
#include "support/failure.h"

namespace graph {

void Rows::hand_over() {
  slot_.then([&table = table_, batch = std::exchange(batch_, {})]() mutable {
    table.add(std::move(batch));
  });
}

void print_table(const Options& options, Depth depth, Console& console, std::vector<Column> columns,
                 const std::function<void(Input&, const Cell& file, Rows&)>& add_rows) {
  if (options.asks_for_pictures())
    throw Failure(
        "--json and --table print rows on standard output, so -o, -d and -T do not apply; for the "
        "graph as JSON, use -T json alone");
  const auto shown = options.files.size() > 1 ? Column::always : Column::only_as_json;
  columns.insert(columns.begin(), {"file", Column::word, shown});
  const auto text_style =
      options.no_header ? Table::Style::text_without_header : Table::Style::text;
  Table table(std::move(columns), options.json ? Table::Style::json : text_style, options.demangle,
              Console::print);
  for_each_input(options, depth, console, [&](Input& input) {
    Rows rows(table, input.slot());
    add_rows(input, input.source().name(), rows);
    rows.hand_over();
  });
  table.flush();
}

}  // namespace graph
