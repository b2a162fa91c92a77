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

  /// Which of the module's opcodes are named.
  [[nodiscard]] IdVector<OpcodeId, bool> match(const Module&);

  /// Adds what a list of the same words has learnt from later modules.
  void merge(const OpcodeList& later);

  /// Throws Failure for a word that is an opcode in none of the modules matched so far. It does
  /// nothing if no module has been matched.
  void refuse_unknown() const;

 private:
  struct Entry {
    std::string_view word;
    bool is_known = false;
    std::string nearest = {};
  };

  std::vector<Entry> entries_;
  bool has_matched_ = false;
};

}  // namespace graph
