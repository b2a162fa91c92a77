#include "cli/pictures/formats.h"

#include <fmt/core.h>

#include "cli/console.h"
#include "support/failure.h"
#include "support/process.h"
#include "support/text.h"

namespace graph {
namespace {

std::string run_graphviz(const Picture& picture, const std::string& format) {
  std::string dot;
  write_dot(picture, dot);
  std::optional<std::string> image = run_filter({"dot", "-T" + format}, dot);
  if (!image)
    throw Failure("-T " + format +
                  " needs Graphviz's 'dot', which is not on PATH; install Graphviz (on Debian: apt "
                  "install graphviz), or choose -T svg");
  return std::move(*image);
}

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

void write_png(const Picture& picture, std::string& out) {
  std::string image = run_graphviz(picture, "png");
  sign_png(image);
  out += image;
}

void write_pdf(const Picture& picture, std::string& out) {
  std::string document = run_graphviz(picture, "pdf");
  sign_pdf(document);
  out += document;
}

Format choose_format(const PictureOptions& options, bool has_colour) {
  Format format = format_named_by(options);
  if (!format.is_for_terminal()) return format;
  const bool has_unicode = Console::has_unicode();
  if (has_colour && !options.output.names_file() && options.directory.empty())
    format.write = has_unicode ? write_text_with<true, true> : write_text_with<true, false>;
  else if (has_unicode)
    format.write = write_text_with<false, true>;
  return format;
}

}  // namespace graph
