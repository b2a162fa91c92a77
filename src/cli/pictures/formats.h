#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/pictures/picture_options.h"
#include "output/writers/dot.h"
#include "output/writers/html.h"
#include "output/writers/mermaid.h"
#include "output/writers/signatures.h"
#include "output/writers/svg.h"
#include "output/writers/text.h"

namespace graph {

class Graphviz;

struct Format {
  enum Holds : std::uint8_t { many_graphs, one_graph, one_binary_graph, one_page };

  std::string_view name;
  std::string_view extension;
  Holds holds;
  void (*writer)(const Picture&, std::string& out);  // null if Graphviz or each command writes
  bool (*is_own)(std::string_view bytes);            // whether graph wrote a file of this format
  bool is_detailed = false;
  Graphviz* graphviz = nullptr;  // It draws the binary formats; choose_format sets it.

  /// Appends the picture. Throws Failure.
  void write(const Picture&, std::string& out) const;

  /// Such a format goes to standard output unless a file or a folder is named.
  [[nodiscard]] bool is_for_terminal() const { return name == "text"; }

  /// A data format, such as JSON, has no writer here, because each command writes its own data.
  [[nodiscard]] bool is_data() const { return name == "json"; }
};

template <bool has_colour, bool has_unicode>
void write_text_with(const Picture& picture, std::string& out) {
  write_text(picture, {has_colour, has_unicode}, out);
}

/// The first is the default.
inline constexpr std::array formats = {
    Format{"dot", "dot", Format::many_graphs, write_dot, is_own_dot},
    Format{"json", "json", Format::many_graphs, nullptr, is_own_json},
    Format{"text", "txt", Format::many_graphs, write_text_with<false, false>, is_own_text},
    Format{"mermaid", "mmd", Format::one_graph, write_mermaid, is_own_mermaid},
    Format{"markdown", "md", Format::many_graphs, write_markdown, is_own_markdown},
    Format{"svg", "svg", Format::one_graph, write_svg, is_own_svg, true},
    Format{"html", "html", Format::one_page, write_html, is_own_html, true},
    Format{"png", "png", Format::one_binary_graph, nullptr, is_own_png},
    Format{"pdf", "pdf", Format::one_binary_graph, nullptr, is_own_pdf},
};

/// Returns the format that -T names, or else the one that the extension of -o stands for. Throws
/// Failure. `has_colour` is whether standard output shows colour.
[[nodiscard]] Format choose_format(const PictureOptions&, bool has_colour, Graphviz&);

}  // namespace graph
