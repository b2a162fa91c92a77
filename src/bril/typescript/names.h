#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "bril/claims.h"
#include "support/string_pool.h"

namespace graph::bril::typescript {

/// Numbers that may each be taken once.
class Numbers {
 public:
  /// The least free one from `least` on.
  std::uint32_t take(std::uint32_t least);

  void keep_out(std::uint32_t number) { later_.emplace(number, number + 1); }

 private:
  std::unordered_map<std::uint32_t, std::uint32_t>
      later_;  // for each one taken, where to look next
};

struct Binding {
  std::string_view keyword;    // let, const or var; a parameter counts as var
  std::size_t scope = 0;       // how many scopes were open
  bool is_declared = false;    // a name belongs to its whole scope, even above its declaration
  std::string_view type = {};  // empty until it is known
  std::string_view name = {};  // in Bril, once the type is known
};

/// The variables of one function. Bril has no scopes and one type for each variable, so a variable
/// that hides another, or has another type than an earlier namesake, gets a name such as `x.1`.
class Variables {
 public:
  explicit Variables(StringPool& pool) : pool_(pool) {}

  void open_scope() { scopes_.emplace_back(); }
  void close_scope();

  /// Gives the name a binding in the innermost scope; false if it has one there already.
  bool bind(std::string_view name, std::string_view keyword);

  /// The innermost binding, or null. It lasts until its name is bound again.
  [[nodiscard]] Binding* find(std::string_view name);

  /// Settles the type, and with it the name, of the innermost binding.
  void give_type(std::string_view name, std::string_view type);

 private:
  StringPool& pool_;
  std::vector<std::vector<std::string_view>> scopes_;
  std::unordered_map<std::string_view, std::vector<Binding>> bindings_;

  /// By name, by how many bindings it hides, and by type.
  std::map<std::tuple<std::string_view, std::size_t, std::string_view>, std::string_view> names_;
  Claims claims_;
};

}  // namespace graph::bril::typescript
