#include "mir/spills.h"

#include <algorithm>

namespace graph::mir {

void Spills::add(InstructionId id, const Statement& statement, std::string_view text) {
  if (is_debug_note(statement) || statement.opcode == "BUNDLE") return;
  for (const MemoryAccess& access : statement.accesses)
    if (!access.object.empty())
      uses_.push_back({id, slice(text, access.object),
                       static_cast<std::uint8_t>((access.stores ? bit_of(Class::spill) : 0) |
                                                 (access.loads ? bit_of(Class::reload) : 0))});
  for (const Span object : statement.stack_objects)
    if (std::ranges::none_of(statement.accesses, [&](const MemoryAccess& access) {
          return slice(text, access.object) == slice(text, object);
        }))
      addressed_.insert(slice(text, object));
}

void Spills::mark_declared(Function& function) const {
  for (const Use& use : uses_)
    if (declared_.contains(use.object))
      function.instructions[use.instruction].classes |= use.classes;
}

void Spills::mark_likely(Function& function) const {
  std::set<std::string_view> stored;
  for (const Use& use : uses_)
    if ((use.classes & bit_of(Class::spill)) != 0) stored.insert(use.object);
  for (const Use& use : uses_) {
    const bool has_name = std::ranges::count(use.object, '.') > 1;
    const bool is_argument = use.object.starts_with("%fixed") && !stored.contains(use.object);
    if (has_name || is_argument || addressed_.contains(use.object)) continue;
    function.instructions[use.instruction].classes |= use.classes;
    function.instructions[use.instruction].doubtful_classes |= use.classes;
  }
}

}  // namespace graph::mir
