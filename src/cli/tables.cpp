#include "cli/tables.h"

#include "support/text.h"

namespace graph {

void Rows::flush() {
  in_turn_([&table = table_, batch = std::exchange(batch_, {})]() mutable {
    table.add(std::move(batch));
  });
}

void Rows::add_for_each(const std::vector<FunctionId>& functions, unsigned threads,
                        const std::function<void(FunctionId, Rows&)>& add_rows) {
  flush();
  parallel_in_slots(functions.size(), threads, [&](std::size_t index, OrderedSlot slot) {
    Rows own(table_, console_, file_, [this, slot](std::function<void()> effect) {
      slot.then([this, effect = std::move(effect)]() mutable { in_turn_(std::move(effect)); });
    });
    add_rows(functions[index], own);
    own.flush();
  });
}

void Rows::note(std::string message) const {
  in_turn_([&console = console_, file = file_, message = std::move(message)] {
    console.note(file, message);
  });
}

Failure too_many_items(Name function) {
  return Failure{fmt::format("the rows of {} would hold over {} million names, which is the limit",
                             quote(function.str()), List::most_items / 1'000'000)};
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
    Rows rows(table, console, input.source().name(),
              [&](std::function<void()> effect) { input.slot.then(std::move(effect)); });
    add_rows(input, input.source().name(), rows);
    rows.flush();
  });
  table.flush();
}

}  // namespace graph
