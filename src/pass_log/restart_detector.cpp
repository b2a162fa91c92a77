#include "pass_log/restart_detector.h"

namespace graph::pass_log {
namespace {

constexpr std::string_view verifier = "VerifierPass";
constexpr std::string_view last_pass = "AnnotationRemarksPass";

/// Any other pass may run twice in one pipeline, as in `opt -passes=sroa,gvn,sroa`.
bool runs_only_at_start(const std::string& pass) {
  return pass == "Annotation2MetadataPass" || pass == "ForceFunctionAttrsPass" ||
         pass == "MemProfRemoveInfo";
}

/// opt runs the verifier both before and after its pipeline.
bool is_after_verifier(const Banner& banner) {
  return banner.pass == verifier && banner.time == Banner::Time::after;
}

/// Code generation uses the old pass manager, whose banners have no unit or a name in brackets.
bool is_of_optimiser(const Banner& banner) {
  return banner.unit != Banner::Unit::unknown && !banner.pass.ends_with(')') &&
         !banner.is_of_machine_code;
}

}  // namespace

bool RestartDetector::cannot_follow(const Banner& banner) const {
  if (banner.time == Banner::Time::start) return has_banner_;
  if (has_machine_code_ && is_of_optimiser(banner)) return true;
  if (banner.pass == verifier) return follows_verifier_ && opening_;
  if (!opening_ || banner.pass != opening_->pass || banner.time != opening_->time) return false;
  return is_optimised_ || has_machine_code_ || runs_only_at_start(banner.pass);
}

bool RestartDetector::is_restart(const Banner& banner) {
  const bool restarts = cannot_follow(banner);
  if (restarts) *this = {};
  has_banner_ = true;
  if (!opening_ && banner.pass != verifier) opening_ = banner;
  is_optimised_ = is_optimised_ || (banner.pass == last_pass && opening_->pass != last_pass);
  // A log of one pass has that pass again for each function.
  has_machine_code_ =
      has_machine_code_ || (banner.is_of_machine_code && opening_ && banner.pass != opening_->pass);
  follows_verifier_ = is_after_verifier(banner) && banner.has_dump;
  return restarts;
}

}  // namespace graph::pass_log
