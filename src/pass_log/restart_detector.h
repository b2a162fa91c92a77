#pragma once

#include <optional>
#include <string>

#include "pass_log/banner.h"

namespace graph::pass_log {

/// Finds where the pipeline of passes starts again, in a log of several compilations. A log need
/// not name its modules, and two modules may have one name.
class RestartDetector {
 public:
  /// Takes each banner in turn, and returns whether it is the first of a later compilation.
  [[nodiscard]] bool is_restart(const Banner&);

 private:
  [[nodiscard]] bool cannot_follow(const Banner&) const;

  std::optional<Banner> opening_;  // the first of this compilation, other than the verifier's
  bool has_banner_ = false;
  bool is_optimised_ = false;  // The last pass of LLVM's standard pipelines has run.
  bool has_machine_code_ = false;
  bool follows_verifier_ = false;
};

}  // namespace graph::pass_log
