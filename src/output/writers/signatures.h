#pragma once

#include <string>
#include <string_view>

// Recognises the files that graph has written, in this release or an earlier one. Only such a file
// may be replaced without the user's consent.
namespace graph {

[[nodiscard]] bool is_own_dot(std::string_view bytes);
[[nodiscard]] bool is_own_json(std::string_view bytes);
[[nodiscard]] bool is_own_mermaid(std::string_view bytes);
[[nodiscard]] bool is_own_markdown(std::string_view bytes);
[[nodiscard]] bool is_own_text(std::string_view bytes);
[[nodiscard]] bool is_own_svg(std::string_view bytes);
[[nodiscard]] bool is_own_html(std::string_view bytes);
[[nodiscard]] bool is_own_png(std::string_view bytes);
[[nodiscard]] bool is_own_pdf(std::string_view bytes);

// What Graphviz draws for graph looks like anything else that it draws, so these add a mark that
// viewers ignore.
void sign_png(std::string& image);
void sign_pdf(std::string& document);

}  // namespace graph
