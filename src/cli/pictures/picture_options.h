#pragma once

#include <string>

#include "cli/common_options.h"
#include "output/model/picture.h"

namespace graph {

/// The options of the commands that draw.
struct PictureOptions {
  OutputOptions output;
  std::string directory;  // -d
  std::string format;     // -T
  std::string labels;

  void declare(OptionParser&);

  /// Whether -o, -d or -T was given.
  [[nodiscard]] bool asks_for_pictures() const {
    return !output.path.empty() || !directory.empty() || !format.empty();
  }

  [[nodiscard]] Labels node_labels() const;
};

}  // namespace graph
