#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph {

/// The opcodes that the command line names, with commas between them. A misspelt opcode is an
/// error and not just a search with no result. With several inputs, it is enough that the language
/// of one input has the opcode.
class OpcodeList {
 public:
  explicit OpcodeList(std::string_view list);

  /// The opcodes and the classes of instruction that are named.
  struct Wanted {
    IdVector<OpcodeId, bool> opcodes;
    std::uint8_t classes = 0;
  };

  [[nodiscard]] Wanted match(const Module&);

  /// Adds what a list of the same words has learnt from later modules.
  void merge(const OpcodeList& later);

  /// Throws Failure for a word that is an opcode in none of the modules matched so far. It does
  /// nothing if no module has been matched.
  void refuse_unknown() const;

  /// A sentence for each word that is only taken for an opcode because the target may have it.
  [[nodiscard]] std::vector<std::string> describe_absent() const;

 private:
  struct Entry {
    std::string_view word;
    bool is_known = false;
    std::string nearest = {};
  };

  std::vector<Entry> entries_;
  bool has_matched_ = false;
  bool has_open_opcodes_ = false;
};

}  // namespace graph
