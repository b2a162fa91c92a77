#include "cli/formats.h"

#include <fmt/core.h>

#include "support/failure.h"
#include "support/text.h"

namespace graph {

const Format& choose_format(const Options& options) {
  const std::string output = lower_case(options.output);
  const auto has_extension = [&](std::string_view extension) {
    return output.ends_with("." + std::string(extension));
  };
  for (const Format& format : formats)
    if (options.format.empty() ? has_extension(format.extension) : options.format == format.name)
      return format;

  // DOT under such a name would pass for a picture that no viewer can open.
  for (const std::string_view other :
       {"svg", "html", "png", "pdf", "json", "jpg", "jpeg", "gif", "ps"})
    if (has_extension(other))
      throw Failure(
          fmt::format("graph does not write .{} files; pipe DOT to Graphviz, as in "
                      "'graph -f NAME -o - FILE | dot -Tsvg > out.svg'",
                      other));
  return formats[0];
}

}  // namespace graph
