#pragma once

#include <bit>
#include <cstdint>
#include <string>

namespace graph::llvm {

/// A set of LLVM's releases, by their major numbers. From 14 on, each has been tried. Of the older
/// ones, 3 stands for 3.0 to 3.6 and 4 for 3.7 to 4.0, since the syntax changed most at 3.7.
class Releases {
 public:
  static constexpr unsigned oldest = 3;
  static constexpr unsigned oldest_exact = 14;
  static constexpr unsigned newest = 23;

  /// Stands for all releases after the newest that graph knows.
  static constexpr unsigned later = newest + 1;

  constexpr Releases() = default;
  constexpr Releases(unsigned first, unsigned last) : bits_((2U << last) - (1U << first)) {}

  constexpr explicit operator bool() const { return bits_ != 0; }
  [[nodiscard]] constexpr bool includes(Releases other) const {
    return (bits_ & other.bits_) == other.bits_;
  }

  // These two are for a set that is not empty.
  [[nodiscard]] constexpr unsigned first() const {
    return static_cast<unsigned>(std::countr_zero(bits_));
  }
  [[nodiscard]] constexpr unsigned last() const {
    return static_cast<unsigned>(std::bit_width(bits_)) - 1;
  }

  friend constexpr bool operator==(Releases, Releases) = default;
  friend constexpr Releases operator&(Releases a, Releases b) { return of(a.bits_ & b.bits_); }
  friend constexpr Releases operator|(Releases a, Releases b) { return of(a.bits_ | b.bits_); }
  friend constexpr Releases operator~(Releases a) {
    return of(Releases(oldest, later).bits_ & ~a.bits_);
  }

 private:
  static constexpr Releases of(std::uint32_t bits) {
    Releases releases;
    releases.bits_ = bits;
    return releases;
  }

  std::uint32_t bits_ = 0;
};

inline constexpr Releases no_release;
inline constexpr Releases all_releases = ~no_release;

[[nodiscard]] constexpr Releases since(unsigned first) { return {first, Releases::later}; }
[[nodiscard]] constexpr Releases until(unsigned last) { return {Releases::oldest, last}; }
[[nodiscard]] constexpr Releases only(unsigned release) { return {release, release}; }

/// Such as "LLVM 15 and older" or "LLVM 19 to 21", for a set that has no gap and is not empty.
[[nodiscard]] std::string describe(Releases);

}  // namespace graph::llvm
