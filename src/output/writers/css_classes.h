#pragma once

#include <string>
#include <string_view>

#include "output/model/picture.h"

// How SVG and the page show marks: as CSS classes, with rules that come from `mark_table` unless
// picture.css has them.
namespace graph {

/// The classes with a space between them; empty if there are none.
[[nodiscard]] std::string classes_of(MarkSet);

/// Empty for a kind of edge that looks ordinary.
[[nodiscard]] std::string_view class_of(EdgeKind);

/// The rules for the marks that one picture uses. They go before picture.css, so that the rules for
/// faults and changes win.
[[nodiscard]] std::string css_for_marks_in(const Picture&);

/// The rules for all marks, in the page's light and dark themes. They too go before picture.css.
[[nodiscard]] std::string css_for_page_marks();

}  // namespace graph
