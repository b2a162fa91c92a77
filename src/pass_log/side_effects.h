#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "pass_log/history.h"

namespace graph::pass_log {

/// A pass on a component of the call graph dumps only that component, but it can change other
/// functions too. This class remembers such passes, so that the pass that next dumps one of those
/// functions does not get the credit.
class SideEffects {
 public:
  void on_banner(const Banner&);
  void on_header(const std::string& function, std::string_view header);

  /// Call this after each dump of the whole module.
  void on_module_end(const Banner&);

  /// The number of banners so far.
  [[nodiscard]] std::size_t time() const { return time_; }

  /// The inliner empties a function that has lost its last caller, and deletes it later. This is
  /// the inliner's name if it may have done so unseen, and otherwise it is empty.
  [[nodiscard]] const std::string& inliner() const { return inliner_; }

  /// Adds the passes that have rewritten calls in a function after the time `since`, because they
  /// changed the parameters of the callee.
  void add_call_rewriters(const Snapshot& caller, std::size_t since, PassList&) const;

  /// A pass that splits its component of the call graph cannot dump it. This is the last pass that
  /// did so after the time `since`, or else it is empty.
  [[nodiscard]] std::string_view splitter_since(std::size_t since) const {
    return split_.time > since ? std::string_view(split_.pass) : "";
  }

 private:
  struct Rewrite {
    std::string pass;
    std::size_t time = 0;
  };

  std::size_t time_ = 0;
  std::string inliner_;
  Rewrite split_;
  std::string running_;  // the pass of the last "before" banner
  std::string shown_;    // the pass whose work the present dump shows
  std::unordered_map<std::string, Hash> parameters_;
  std::unordered_map<std::string, Rewrite> rewrites_;  // by callee
};

}  // namespace graph::pass_log
