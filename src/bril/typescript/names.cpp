#include "bril/typescript/names.h"

#include <utility>

namespace graph::bril::typescript {

std::uint32_t Numbers::take(std::uint32_t least) {
  std::uint32_t free = least;
  while (later_.contains(free)) free = later_[free];
  for (std::uint32_t number = least; number != free;)
    number = std::exchange(later_[number], free + 1);
  later_[free] = free + 1;
  return free;
}

void Variables::close_scope() {
  for (const std::string_view name : scopes_.back()) bindings_[name].pop_back();
  scopes_.pop_back();
}

bool Variables::bind(std::string_view name, std::string_view keyword) {
  std::vector<Binding>& stack = bindings_[name];
  if (!stack.empty() && stack.back().scope == scopes_.size()) return false;
  stack.push_back({keyword, scopes_.size()});
  scopes_.back().push_back(name);
  return true;
}

Binding* Variables::find(std::string_view name) {
  std::vector<Binding>& stack = bindings_[name];
  return stack.empty() ? nullptr : &stack.back();
}

void Variables::give_type(std::string_view name, std::string_view type) {
  std::vector<Binding>& stack = bindings_[name];
  std::string_view& chosen = names_[{name, stack.size() - 1, type}];
  if (chosen.empty()) chosen = pool_.keep(claim(std::string(name), claims_));
  stack.back().type = type;
  stack.back().name = chosen;
}

}  // namespace graph::bril::typescript
