#include "pass_log/side_effects.h"

#include <utility>

namespace graph::pass_log {
namespace {

bool is_inliner(const std::string& pass) {
  return pass == "InlinerPass" || pass.ends_with("(inline)");
}

bool rewrites_calls(const std::string& pass) {
  return pass == "ArgumentPromotionPass" || pass == "AttributorCGSCCPass" ||
         pass.ends_with("(argpromotion)");
}

}  // namespace

void SideEffects::on_banner(const Banner& banner) {
  ++time_;
  const bool is_before = banner.time == Banner::Time::before;
  shown_ = is_before ? running_ : banner.pass;
  running_ = is_before ? banner.pass : "";
  if (is_inliner(shown_) && (banner.has_dump || banner.is_invalidated)) inliner_ = shown_;
  if (banner.is_invalidated && (is_inliner(banner.pass) || rewrites_calls(banner.pass)))
    split_ = {banner.pass, time_};
}

void SideEffects::on_header(const std::string& function, std::string_view header) {
  // The number of the attribute group follows the parameters, and it shifts for no reason.
  const Hash parameters = hash_text(header.substr(0, header.rfind(" #")));
  const Hash earlier = std::exchange(parameters_[function], parameters);
  if (earlier != parameters && rewrites_calls(shown_)) rewrites_[function] = {shown_, time_};
}

void SideEffects::on_module_end(const Banner& banner) {
  if (banner.unit == Banner::Unit::module) inliner_.clear();
}

void SideEffects::add_call_rewriters(const Snapshot& caller, std::size_t since,
                                     PassList& passes) const {
  if (rewrites_.empty()) return;
  for (const Operand& operand : *caller.function().operands) {
    if (operand.role != Role::callee) continue;
    const auto rewrite = rewrites_.find(operand.mention.name.str());
    if (rewrite != rewrites_.end() && rewrite->second.time > since)
      passes.add(rewrite->second.pass);
  }
}

}  // namespace graph::pass_log
