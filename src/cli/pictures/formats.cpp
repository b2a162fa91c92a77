#include "cli/pictures/formats.h"

#include <fmt/core.h>

#include <cassert>

#include "cli/console.h"
#include "cli/pictures/graphviz.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

const Format& format_named_by(const PictureOptions& options) {
  std::string output = lower_case(options.output.path);
  if (output.ends_with(".htm")) output += 'l';
  const auto has_extension = [&](std::string_view extension) {
    return output.ends_with("." + std::string(extension));
  };
  for (const Format& format : formats)
    if (options.format.empty() ? has_extension(format.extension) || has_extension(format.name)
                               : options.format == format.name)
      return format;

  // DOT under such a name would pass for a picture that no viewer can open.
  for (const std::string_view other : {"jpg", "jpeg", "gif", "ps"})
    if (has_extension(other))
      throw Failure(
          fmt::format("graph does not write .{0} files; pipe DOT to Graphviz, as in "
                      "'graph -f NAME -o - FILE | dot -T{0} > out.{0}'",
                      other));
  return formats[0];
}

}  // namespace

void Format::write(const Picture& picture, std::string& out) const {
  if (holds != one_binary_graph) return writer(picture, out);
  assert(graphviz != nullptr);
  graphviz->write(picture, name, out);
}

Format choose_format(const PictureOptions& options, bool has_colour, Graphviz& graphviz) {
  Format format = format_named_by(options);
  format.graphviz = &graphviz;
  if (!format.is_for_terminal()) return format;
  const bool has_unicode = Console::has_unicode();
  if (has_colour && !options.output.names_file() && options.directory.empty())
    format.writer = has_unicode ? write_text_with<true, true> : write_text_with<true, false>;
  else if (has_unicode)
    format.writer = write_text_with<false, true>;
  return format;
}

}  // namespace graph
