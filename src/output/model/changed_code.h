#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "output/model/draft.h"
#include "passes/diff/compare.h"
#include "passes/diff/compare_modules.h"

// How the code in a difference is shown, in text and in pictures alike. A removed line never reads
// the same as the line that replaces it, for two reasons:
// - Old code is spelt with the new file's names, and an old name that has passed to something else
//   is marked.
// - Where two lines refer to different attributes, metadata or strings, those are written out.
namespace graph {

/// The two versions of some code. A version that does not exist is empty.
struct ShownChange {
  ShownCode before;
  ShownCode after;

  [[nodiscard]] const ShownCode& side(Change change) const {
    return change == Change::removed ? before : after;
  }
};

class ChangedCode {
 public:
  explicit ChangedCode(const Difference&);

  // What these return may point into this object.
  [[nodiscard]] ShownChange header();
  [[nodiscard]] ShownChange declaration(Difference::Declaration);

  /// One for each of the block's lines. Those of the lines that have not changed are empty.
  [[nodiscard]] std::vector<ShownCode> lines_of(const Difference::Block&);

  /// What to call a block of the old function.
  [[nodiscard]] std::string name_of_old(BlockId) const;

 private:
  /// What an old value or block is called in the new function.
  struct Alias {
    Name name;
    bool is_stale = false;  // It has no partner, and its name has passed to something else.
  };

  [[nodiscard]] const TermReader& reader_of(Change side) const;
  [[nodiscard]] std::string rename(const CodeToken& old_token) const;
  [[nodiscard]] Draft draft(Change side, std::vector<Term>) const;
  void show_run(std::span<const Difference::Line>, std::vector<ShownCode>& out);

  const Difference& difference_;
  std::array<std::optional<TermReader>, 2> own_readers_;  // for functions with no surroundings
  std::unordered_map<Name, Alias> values_;
  std::unordered_map<Name, Alias> labels_;
  StringPool pool_;
};

[[nodiscard]] ShownChange show_change(const ModuleDifference&,
                                      const ModuleDifference::EntityChange&, StringPool&);

}  // namespace graph
