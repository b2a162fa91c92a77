#include "cli/table_options.h"

#include "support/failure.h"

namespace graph {

void TableOptions::declare(OptionParser& parser) {
  parser.add_flag("--no-header", no_header, "Leave out the table's first line");
  parser.add_flag("--demangle", demangle, "Show demangled names in the table");
}

void ScopedTableOptions::declare(OptionParser& parser) {
  parser.add_choice("--scope", scope, {"module", "function"},
                    "The whole module (the default), or each function");
  table.declare(parser);
  common.declare(parser);
}

void PictureOrTableOptions::declare(OptionParser& parser) {
  picture.declare(parser);
  parser.add_flag("--table", has_table_flag, "Print a table in place of the picture");
  table.declare(parser);
  common.declare(parser);
}

bool PictureOrTableOptions::asks_for_table() const {
  if (!common.json && !has_table_flag) return false;
  if (picture.asks_for_pictures())
    throw Failure(
        "--json and --table print rows on standard output, so -o, -d and -T do not apply; for the "
        "graph as JSON, use -T json alone");
  picture.refuse_show();
  return true;
}

}  // namespace graph
