#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace graph {

/// Writes sequences of symbols as text, by the method of Lempel and Ziv: a stretch that has come
/// before, in this sequence or in any earlier one, becomes its length and its distance.
/// page/lz77.js reads the text.
class Lz77Encoder {
 public:
  void encode(std::span<const std::uint32_t> symbols, std::string& out);

 private:
  struct Match {
    std::size_t length = 0;
    std::size_t distance = 0;
  };

  [[nodiscard]] std::size_t& slot_of(std::size_t position);
  void index_up_to(std::size_t end);
  [[nodiscard]] Match match_at(std::size_t position, std::size_t distance) const;
  [[nodiscard]] Match find_match(std::size_t position);
  void put_run(std::size_t first_literal, std::size_t position, Match, std::string& out);

  std::vector<std::uint32_t> history_;  // all the sequences so far
  std::vector<std::size_t> latest_;     // by the hash of some symbols, where they last began
  std::size_t indexed_ = 0;             // `latest_` knows the positions before this one.
  std::size_t distance_ = 0;            // of the last match
};

}  // namespace graph
