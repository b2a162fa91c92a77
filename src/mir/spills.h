#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "ast/function.h"
#include "mir/statement.h"

namespace graph::mir {

/// Finds the instructions of one function that put a register in a spill slot, or fetch it from
/// there.
class Spills {
 public:
  /// `object` is such as `%stack.3`, or `%fixed-stack.0`.
  void declare_slot(std::string object) { declared_.insert(std::move(object)); }

  void add(InstructionId, const Statement&, std::string_view text);

  /// For a .mir file, which says which objects are spill slots.
  void mark_declared(Function&) const;

  /// For a dump, which does not. An object is then likely to be one if it has no name, and if each
  /// instruction that names it also says that it loads or stores there. A fixed object that is only
  /// loaded is an argument.
  void mark_likely(Function&) const;

 private:
  struct Use {
    InstructionId instruction;
    std::string_view object;
    std::uint8_t classes;
  };

  std::set<std::string, std::less<>> declared_;
  std::set<std::string_view> addressed_;
  std::vector<Use> uses_;
};

}  // namespace graph::mir
