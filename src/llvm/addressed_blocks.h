#pragma once

#include <map>

#include "ast/name_table.h"
#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// The labels of each function that a `blockaddress` names, wherever that stands.
class AddressedBlocks {
 public:
  AddressedBlocks(const ParsedModule& parsed, const NameTable<GlobalId>& globals) {
    for (const BlockAddress& address : parsed.block_addresses) {
      const GlobalId owner = globals.find(address.function);
      const FunctionId id =
          owner == no_id<GlobalId> ? no_id<FunctionId> : parsed.module.globals[owner].body;
      if (id != no_id<FunctionId> && !labels_.contains(id))
        labels_.emplace(id, name_blocks(parsed.module.functions[id]));
    }
  }

  /// `no_id` if the function has no such block.
  [[nodiscard]] BlockId find(FunctionId function, Name label) const {
    return labels_.at(function).find(label);
  }

 private:
  std::map<FunctionId, NameTable<BlockId>> labels_;
};

}  // namespace graph::llvm
