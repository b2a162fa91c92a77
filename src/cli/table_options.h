#pragma once

#include <string>

#include "cli/pictures/picture_options.h"

namespace graph {

/// The options of the commands that print a table.
struct TableOptions {
  bool no_header = false;
  bool demangle = false;

  void declare(OptionParser&);
};

/// The options of a table that is about either the whole module or each function.
struct ScopedTableOptions {
  std::string scope;
  TableOptions table;
  CommonOptions common;

  void declare(OptionParser&);

  [[nodiscard]] bool is_per_function() const { return scope == "function"; }
};

/// The options of a command that draws a picture, or prints the same facts as a table.
struct PictureOrTableOptions {
  PictureOptions picture;
  bool has_table_flag = false;
  TableOptions table;
  CommonOptions common;

  void declare(OptionParser&);

  /// Whether to print the table. Throws Failure if the options ask for a picture as well.
  [[nodiscard]] bool asks_for_table() const;
};

}  // namespace graph
