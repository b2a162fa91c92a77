#include "cli/pictures/picture_options.h"

#include "cli/pictures/formats.h"

namespace graph {

void PictureOptions::declare(OptionParser& parser) {
  output.declare_path(parser, "Write all to one file; - is standard output");
  parser.add_value({.names = "-d,--directory",
                    .value = "DIR",
                    .help = "Write the files into DIR, made if missing",
                    .excludes = "--output",
                    .check = check_path},
                   directory);
  parser.add_choice("-T,--format", format, names_in(formats),
                    "Default: from the extension of -o, else dot");
  parser.add_choice("--labels", labels, {"full", "names", "none"},
                    "What a node shows (default: full)");
  output.declare_force(parser);
}

Labels PictureOptions::node_labels() const {
  if (labels == "names") return Labels::names;
  return labels == "none" ? Labels::none : Labels::full;
}

}  // namespace graph
