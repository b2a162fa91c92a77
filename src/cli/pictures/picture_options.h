#pragma once

#include <string>

#include "cli/common_options.h"
#include "cli/show_options.h"
#include "output/model/picture.h"

namespace graph {

/// The options of the commands that draw.
struct PictureOptions {
  OutputOptions output;
  std::string directory;  // -d
  std::string format;     // -T
  std::string labels;
  ShowOptions show;

  void declare(OptionParser&);

  /// Whether -o, -d or -T was given.
  [[nodiscard]] bool asks_for_pictures() const {
    return !output.path.empty() || !directory.empty() || !format.empty();
  }

  /// Throws Failure if --show was given. For a call of a command that draws nothing.
  void refuse_show() const;

  [[nodiscard]] Labels node_labels() const;
};

}  // namespace graph
