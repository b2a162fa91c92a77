#pragma once

#include <string>

#include "output/model/picture.h"

namespace graph {

/// Appends the picture as a Mermaid flowchart.
void write_mermaid(const Picture&, std::string& out);

/// The same inside the code fence that GitHub and GitLab draw.
void write_markdown(const Picture&, std::string& out);

}  // namespace graph
