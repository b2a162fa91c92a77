#pragma once

#include "ast/name_table.h"

namespace graph {

/// Looks up a module's global names, through any aliases.
class Symbols {
 public:
  explicit Symbols(const Module&);

  /// `no_id` for a name that the module lacks. An alias that leads nowhere stands for itself.
  [[nodiscard]] GlobalId find(Name name) const {
    const GlobalId id = names_.find(name);
    return id == no_id<GlobalId> ? id : meanings_[id];
  }

 private:
  NameTable<GlobalId> names_;
  IdVector<GlobalId, GlobalId> meanings_;
};

}  // namespace graph
