#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Cuts the text about every `piece_size` bytes, at lines that seem to start a top-level entity.
[[nodiscard]] std::vector<Span> split(std::string_view text, Offset piece_size,
                                      unsigned threads = 1);

/// Holds the pieces that have been parsed without an error, until the module has all that comes
/// before them.
class Pieces {
 public:
  Pieces(ParsedModule& whole, std::vector<Span> spans)
      : whole_(whole), spans_(std::move(spans)), sound_(spans_.size()) {}

  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] std::size_t merged_bytes() const { return merged_bytes_; }

  void add_sound(std::size_t index, std::shared_ptr<ParsedModule> piece) {
    sound_[index] = std::move(piece);
  }

  /// Merges the sound pieces from `start` on into the module, and returns where they end. That is
  /// `start` if none begins there. Earlier pieces are dropped.
  Offset merge_from(Offset start);

 private:
  [[nodiscard]] bool can_merge(std::size_t index) const;

  ParsedModule& whole_;
  std::vector<Span> spans_;
  std::vector<std::shared_ptr<ParsedModule>> sound_;
  std::size_t next_ = 0;
  std::size_t merged_bytes_ = 0;
};

}  // namespace graph::llvm
