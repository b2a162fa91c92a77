#pragma once

#include <cstddef>

namespace graph::dataflow {

/// How many states a search may make before it gives up some precision. The limits grow with the
/// module, so the time stays near to linear, and they are far above what a small program needs.
class Budget {
 public:
  explicit Budget(std::size_t steps) : share_(100'000 + steps / 2) {}

  void spend(bool is_doubtful) { ++(is_doubtful ? doubtful_ : sure_); }
  void renew() { sure_ = doubtful_ = 0; }

  /// From here on, such states no longer keep the sources apart.
  [[nodiscard]] bool is_low_for(bool is_doubtful) const {
    return is_doubtful ? doubtful_ > share_ / 2 : sure_ > share_;
  }

  // Doubtful states spread so far that they get less.
  [[nodiscard]] bool is_spent_on_doubtful() const { return doubtful_ > share_; }
  [[nodiscard]] bool is_spent_on_sure() const { return sure_ > 4 * share_; }

 private:
  std::size_t share_;
  std::size_t sure_ = 0;
  std::size_t doubtful_ = 0;
};

}  // namespace graph::dataflow
