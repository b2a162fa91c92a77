#include "cli/pictures/picture_options.h"

#include "cli/pictures/formats.h"
#include "support/failure.h"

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
  show.declare(parser, "source heat", "Add source lines or heat; join the words with commas");
  parser.add_check([this]() -> std::string {
    if (labels == "none" && !show.lists.empty()) return "--labels none leaves no room for --show";
    return labels == "names" && show.has("source") ? "--show source needs --labels full" : "";
  });
  output.declare_force(parser);
}

void PictureOptions::refuse_show() const {
  if (!show.lists.empty()) throw Failure("--show adds to a picture; ask for one, as with -T text");
}

Labels PictureOptions::node_labels() const {
  if (labels == "names") return Labels::names;
  return labels == "none" ? Labels::none : Labels::full;
}

}  // namespace graph
