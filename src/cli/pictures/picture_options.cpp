#include "cli/pictures/picture_options.h"

#include <algorithm>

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
  show.declare(parser, "source heat live reaching constants",
               "Add source, heat, live, reaching or constants; join with commas");
  parser.add_check([this]() -> std::string {
    if (labels == "none" && !show.lists.empty()) return "--labels none leaves no room for --show";
    return labels == "names" && show.has("source") ? "--show source needs --labels full" : "";
  });
  output.declare_force(parser);
}

void PictureOptions::refuse_show(std::string_view allowed) const {
  if (std::ranges::any_of(show.lists, [&](const std::string& list) { return list != allowed; }))
    throw Failure("--show adds to a picture; ask for one, as with -T text");
}

bool PictureOptions::is_wanted_in_place_of_rows(const CommonOptions& common,
                                                std::string_view allowed_show) const {
  if (!asks_for_pictures()) refuse_show(allowed_show);
  if (asks_for_pictures() && common.json)
    throw Failure("--json prints rows on standard output, so -o, -d and -T do not apply");
  return asks_for_pictures();
}

std::vector<dataflow::Question> PictureOptions::questions() const {
  std::vector<dataflow::Question> asked;
  for (const std::string_view name : dataflow::question_names)
    if (show.has(name)) asked.push_back(*dataflow::question_named(name));
  return asked;
}

Labels PictureOptions::node_labels() const {
  if (labels == "names") return Labels::names;
  return labels == "none" ? Labels::none : Labels::full;
}

}  // namespace graph
