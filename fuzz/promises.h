#pragma once

#include <stdexcept>
#include <string_view>

// What holds for graph's results whatever the input. Each check throws BrokenPromise.
namespace graph::fuzz {

class BrokenPromise : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

void require(bool holds, std::string_view promise, std::string_view evidence);

/// UTF-8 that neither drives a terminal nor upsets a parser of XML.
void require_printable(std::string_view text);

void require_json_lines(std::string_view text);

/// Tags are balanced, and each `&` starts a reference.
void require_xml(std::string_view text);

}  // namespace graph::fuzz
