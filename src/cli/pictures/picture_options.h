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

  /// Throws Failure if --show has any word but that one. For a call of a command that draws
  /// nothing.
  void refuse_show(std::string_view allowed = {}) const;

  /// For a command that prints rows unless it is asked to draw. Throws Failure if it is asked for
  /// both.
  [[nodiscard]] bool is_wanted_in_place_of_rows(const CommonOptions&,
                                                std::string_view allowed_show = {}) const;

  /// The analyses of data flow that --show names.
  [[nodiscard]] std::vector<dataflow::Question> questions() const;

  [[nodiscard]] Labels node_labels() const;
};

}  // namespace graph
