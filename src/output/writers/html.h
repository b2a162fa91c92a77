#pragma once

#include <string>
#include <string_view>

#include "output/model/picture.h"
#include "output/writers/step_packer.h"

// A page is its head, any number of pictures and its tail.
namespace graph {

[[nodiscard]] std::string_view page_head();
[[nodiscard]] std::string_view page_tail();

/// Lays the picture out, and appends it as data that the page reads only when it is shown.
void write_html(const Picture&, std::string& out);

/// Appends the steps of one function as write_html would, but packed. They must come in order.
class TimelineWriter {
 public:
  void write(const Picture& step, std::string& out);

 private:
  StepPacker packer_;
  std::string json_;
};

/// Appends a printable text for the page to show if it has no picture.
void write_html_notice(std::string_view text, std::string& out);

}  // namespace graph
