#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "gimple/statements.h"

namespace graph::gimple {

/// The functions of the dump that a direct call may mean; none for one that is defined elsewhere.
struct Candidates {
  std::vector<const Body*> bodies;
  bool is_doubtful = false;
};

/// A call names its callee without the symbol. In C++ any other overload could be meant, even one
/// that the dump lacks, and the arguments can only rule some out: GIMPLE drops most conversions.
class Callees {
 public:
  explicit Callees(const Dump&);

  [[nodiscard]] Candidates find(const Body& caller, const Call&) const;

 private:
  std::unordered_map<std::string_view, std::vector<const Body*>> bodies_;  // by name
  std::unordered_map<std::string_view, const Body*> symbols_;
  bool may_be_cxx_ = false;   // a function with no header could be in either language
  bool are_symbols_ = false;  // the dump was made with -asmname
};

}  // namespace graph::gimple
